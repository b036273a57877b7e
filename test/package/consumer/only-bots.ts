// Every type here is inferred, so the declarations have to name types of the main entry, which this file does not import.
import * as bots from 'royal-rendezvous/bots';

export const wrapper = (...given: Parameters<typeof bots.strongBot>) => bots.strongBot(...given);
export const everything = { ...bots };
