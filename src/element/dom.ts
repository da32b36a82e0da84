type Attributes = Readonly<Record<string, string>>;
type Child = Node | string;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Builds an element. No markup is ever parsed, so text stays text. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

// Writing the same value again would cost a layout, and a screen reader would repeat it.
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Puts a message in its place, where a screen reader will tell it. The empty one clears it. */
export function showAlert(place: HTMLElement, message: string): void {
  if (place.textContent === message) return;
  place.replaceChildren(message && html('p', { role: 'alert', part: 'alert' }, message));
}

const sheets = new WeakMap<Window, Record<string, CSSStyleSheet>>();

/** One sheet for each window. Unlike a `style` tag, it passes a strict Content Security Policy. */
export function adoptStyles(shadow: ShadowRoot, css: string): void {
  const view = shadow.ownerDocument.defaultView;
  // jsdom has no such sheets, and nothing to paint with them.
  if (!view || !Array.isArray(shadow.adoptedStyleSheets)) return;
  const known = sheets.get(view) ?? {};
  const sheet = known[css] ?? new view.CSSStyleSheet();
  if (!known[css]) sheet.replaceSync(css);
  sheets.set(view, { ...known, [css]: sheet });
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.unshift(sheet);
}
