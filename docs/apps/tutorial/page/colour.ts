import { javascriptLanguage } from '@codemirror/lang-javascript';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { html, render } from 'lit-html';

/** Colours a block of JavaScript as the editor would. */
export function colour(block: HTMLElement): void {
  const code = block.textContent;
  const parts: unknown[] = [];
  highlightCode(
    code,
    javascriptLanguage.parser.parse(code),
    classHighlighter,
    (text, classes) => parts.push(html`<span class=${classes}>${text}</span>`),
    () => parts.push('\n'),
  );
  block.replaceChildren();
  render(parts, block);
}
