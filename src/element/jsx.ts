// React's types are reached through its global namespace and never imported, so that an app
// without them compiles too.
type PlainProps = React.JSX.IntrinsicElements extends { div: infer Props } ? Props : unknown;

/** React 19 calls a prop named `on` and an event's name with that event. */
type EventProps<Name extends keyof HTMLElementEventMap> = {
  [Each in Name as `on${Each}`]?: ((event: HTMLElementEventMap[Each]) => void) | undefined;
};

/** Attributes take text too, and never an object, which a server would leave out. */
export type AttributeProps<Properties> = {
  [Name in keyof Properties]: Properties[Name] extends boolean
    ? boolean | '' | 'true' | 'false' | 'autoplay'
    : Name extends 'seed'
      ? number | string | null
      : Properties[Name] | (Properties[Name] extends number ? string : never);
};

/** What a custom element takes in JSX: the usual props, a ref, its own props and its events. */
export type JsxProps<Element, Own, Events extends keyof HTMLElementEventMap> = Omit<
  PlainProps,
  'ref'
> & {
  ref?: { current: Element | null } | ((element: Element | null) => void) | null | undefined;
} & { [Name in keyof Own]?: Own[Name] | undefined } & EventProps<Events>;
