import { html } from '../dom.js';

export function span(name: string, ...children: (Node | string)[]): HTMLElement {
  return html('span', { class: name }, ...children);
}

/** Lettering that is part of a picture. The styles draw it, so that it is no button's label. */
export function lettering(name: string, text: string | number): HTMLElement {
  return html('span', { class: name, 'data-text': String(text) });
}

/** Sets a custom property, in the way that a strict Content Security Policy allows. */
export function styled(node: HTMLElement, name: string, value: string | number): HTMLElement {
  node.style.setProperty(`--${name}`, String(value));
  return node;
}

/** Gives a function that tells whether its arguments differ from those of its last call. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const isNew = values.some((value, at) => value !== last[at]);
    last = values;
    return isNew;
  };
}
