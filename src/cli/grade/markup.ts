import { escape, type Svg as Markup } from '../../charts/svg.js';

type Content = string | number | Markup | readonly Content[];

/** A template of HTML or XML. Whatever a string in it holds stays text. */
export const markup = (parts: TemplateStringsArray, ...values: Content[]): Markup => ({
  markup: String.raw({ raw: parts }, ...values.map(spell)),
});

function spell(content: Content): string {
  if (typeof content !== 'object') return escape(String(content));
  return 'markup' in content ? content.markup : content.map(spell).join('');
}

/** Text of several lines: in a plain string, a line break counts as a control character. */
export const multiline = (lines: readonly string[]) => lines.map((line) => markup`${line}\n`);
