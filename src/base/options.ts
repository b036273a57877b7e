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
 * Throws if `options` is not a plain object, or has an option that is not in `names`. An `undefined` value is ignored.
 */
export function checkOptions<Options>(options: Options, names: NoInfer<OptionNames<Options>>): void {
  // A `Map` or a promise has no enumerable keys, so it would look like empty options. A module namespace is allowed.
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
