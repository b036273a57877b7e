// Options as a host's module of settings would export them.
export const seed = 7;
export const rules = 'strict';
