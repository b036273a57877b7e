import { fail } from './errors.js';
import { failType, quote } from './input.js';

/** All the keys of an options type. For a union of types, it has the keys of every member. */
type NameIn<Options> = Options extends unknown ? keyof Options : never;

/**
 * An object that lists a function's options. Each key is an option's name, and each value is `true` or a function that
 * validates the option. The compiler checks that the keys match the options type exactly.
 */
export type OptionNames<Options> = Readonly<
  Record<NameIn<Options>, true | ((name: string, value: never) => void)>
>;

/**
 * Validates an options object. Throws if `options` is not a plain object, or has a key that is not in `names`. An
 * unknown key is allowed if its value is `undefined`. If `names` has a validator for a given option, it is called.
 */
export function checkOptions<Options>(options: Options, names: NoInfer<OptionNames<Options>>): void {
  // Reject objects such as a `Map` or a promise. They have no enumerable keys, so they would silently be treated as
  // `{}`. A module namespace object, from `import * as`, is accepted.
  if (!['[object Object]', '[object Module]'].includes(Object.prototype.toString.call(options)))
    failType('options', 'an object of options', options);
  for (const name in options) {
    const check = Object.hasOwn(names, name) && (names as Record<string, unknown>)[name];
    if (typeof check === 'function') check(name, options[name]);
    if (check || options[name] === undefined) continue;
    const [input, known] = [quote(name), Object.keys(names)];
    const message = `There is no option ${input}. The options are: ${known.join(', ')}.`;
    fail('unknown-option', message, { input, known });
  }
}
