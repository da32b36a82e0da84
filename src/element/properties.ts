import { isObject } from '../core/errors.js';
import { parseAmount } from '../text/amount.js';
import { parseSpeed } from './attributes.js';

/** What each property gives, from the text of its attribute. */
export type Getters<Properties> = {
  readonly [Name in keyof Properties]-?: (
    text: string | null,
    element: Properties,
  ) => Properties[Name];
};

export const asText = (text: string | null) => text;
export const asAmount = (text: string | null, usual: number) =>
  text === null ? usual : (parseAmount(text) ?? NaN);
export const asSpeed = (text: string | null) => parseSpeed(text ?? '1');
export const asWord = <Word extends string>(text: string | null, usual: Word, ...others: Word[]) =>
  others.find((word) => word === text?.trim().toLowerCase()) ?? usual;
export const asTheme = (text: string | null) => asWord(text, 'auto', 'light', 'dark');
export const asFlag = (text: string | null) => /^\s*(true|autoplay)\s*$|^$/i.test(text ?? 'false');

/** Gives an element's class a property for each attribute, which holds the value. */
export function withProperties<Base extends HTMLElement, Properties>(
  Class: new () => Base,
  getters: Getters<Properties>,
): new () => Base & Properties {
  for (const name of Object.keys(getters) as (keyof Properties & string)[]) {
    Object.defineProperty(Class.prototype, name, {
      configurable: true,
      get(this: Base & Properties) {
        return getters[name](this.getAttribute(name), this);
      },
      // As React writes an attribute where there is no property, but with JSON for an object.
      set(this: Base, value: string | number | boolean | object | null | undefined) {
        if (value === null || value === undefined || value === false) this.removeAttribute(name);
        else if (isObject(value)) this.setAttribute(name, JSON.stringify(value));
        else this.setAttribute(name, value === true ? '' : `${value as string | number}`);
      },
    });
  }
  return Class as new () => Base & Properties;
}

/** Takes off an element what a page set before it was defined, which would hide its properties. */
export function takeEarly(element: HTMLElement, names: readonly string[]): Record<string, unknown> {
  const early = Object.entries(element).filter(([name]) => names.includes(name));
  for (const [name] of early) Reflect.deleteProperty(element, name);
  return Object.fromEntries(early);
}
