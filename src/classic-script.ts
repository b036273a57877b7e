// The entry of the classic script, which defines one global with all that the package exports.
export * from './bots.js';
export * from './index.js';
export * from './solver.js';
