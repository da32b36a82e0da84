/** Markup, as opposed to text that has yet to be escaped. */
export interface Svg {
  readonly markup: string;
}

/** A part of the drawing, in pixels from its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Attributes = Readonly<Record<string, string | number>>;

export const COLOURS = {
  paper: '#ffffff',
  ink: '#1c2430',
  muted: '#566170',
  grid: '#e1e5ea',
  bar: '#2f7d6b',
  paleBar: '#a5cfc4',
  mark: '#c2410c',
} as const;

// What XML cannot hold, what would reorder the text around it, and halves of surrogate pairs.
const UNFIT = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function escape(text: string): string {
  return text.replace(UNFIT, '\ufffd').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** An element. Strings among its attributes and children stay text, whatever they hold. */
export function element(
  name: string,
  attributes: Attributes,
  ...children: readonly (Svg | string)[]
): Svg {
  const pairs = Object.entries(attributes).map(([key, value]) => {
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : escape(value)}"`;
  });
  const content = children.map((child) =>
    typeof child === 'string' ? escape(child) : child.markup,
  );
  const rest = content.length === 0 ? '/>' : `>${content.join('')}</${name}>`;
  return { markup: `<${name}${pairs.join('')}${rest}\n` };
}

export interface TextStyle {
  readonly size: number;
  readonly colour?: string;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly bold?: boolean;
  /** Text that would be wider than this shrinks by up to a third, and is then cut short. */
  readonly room?: number;
}

/** A generous guess, since the font is the viewer's. */
export function textWidth(content: string, size: number): number {
  return 0.54 * size * content.length;
}

/** One line of text, on the baseline `y`. */
export function text(x: number, y: number, content: string, style: TextStyle): Svg {
  const { colour = COLOURS.ink, anchor = 'start', bold = false, room = Infinity } = style;
  const fitting = room / textWidth(content, bold ? 1.12 : 1);
  const size = Math.max(Math.min(style.size, fitting), (2 / 3) * style.size);
  const shown =
    size <= fitting ? content : `${content.slice(0, (content.length * fitting) / size - 1)}…`;
  const weight: Attributes = bold ? { 'font-weight': 700 } : {};
  const look = { 'font-size': size, fill: colour, 'text-anchor': anchor, ...weight };
  return element('text', { x, y, ...look }, shown);
}

export function rectangle(box: Box, fill: string): Svg {
  return element('rect', { ...box, fill });
}

export function line(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  stroke: string,
  width = 1,
): Svg {
  return element('line', { x1, y1, x2, y2, stroke, 'stroke-width': width });
}
