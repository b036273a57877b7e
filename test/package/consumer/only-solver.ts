// Every type here is inferred, so the declarations have to name types of the main entry, which this file does not import.
import * as solver from 'royal-rendezvous/solver';

export const wrapper = (...given: Parameters<typeof solver.solve>) => solver.solve(...given);
export const everything = { ...solver };
