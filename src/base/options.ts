import { fail } from './errors.js';
import { quote, refuseType } from './input.js';

/** Every name in a type of options, or in a union of such types. */
type NameIn<Options> = Options extends unknown ? keyof Options : never;

/** The names of options, as keys, each with any check of its value. The compiler allows no name more or less. */
export type OptionNames<Options> = Readonly<
  Record<NameIn<Options>, true | ((name: string, value: never) => void)>
>;

/** Refuses any option but these. One whose value is `undefined` is left out. */
export function checkOptions<Options>(options: Options, names: NoInfer<OptionNames<Options>>): void {
  // A `Map`, a promise or a signal has no keys, and would pass for empty options. A module comes from `import * as`.
  if (!['[object Object]', '[object Module]'].includes(Object.prototype.toString.call(options)))
    refuseType('options', 'an object of options', options);
  for (const name in options) {
    const check = Object.hasOwn(names, name) && (names as Record<string, unknown>)[name];
    if (typeof check === 'function') check(name, options[name]);
    if (check || options[name] === undefined) continue;
    const [input, known] = [quote(name), Object.keys(names)];
    fail('unknown-option', `There is no option ${input}. The options are: ${known.join(', ')}.`, {
      input,
      known,
    });
  }
}
