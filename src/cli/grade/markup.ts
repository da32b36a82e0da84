// HTML and XML are built as the charts' SVG is, so that whatever a string holds stays text.
import { element, type Svg as Markup } from '../../charts/svg.js';

export { element, type Markup };

/** Text of several lines: in a plain string, a line break counts as a control character. */
export function multiline(lines: readonly string[]): (Markup | string)[] {
  return lines.flatMap((line) => [line, { markup: '\n' }]);
}
