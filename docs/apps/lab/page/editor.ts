import { yamlLanguage } from '@codemirror/lang-yaml';
import { indentService } from '@codemirror/language';
import { Decoration, EditorView, MatchDecorator } from '@codemirror/view';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { createEditor, type Editor } from '../../shared/editor.ts';
import type { Reading } from '../model/entry.ts';
import { indentFor } from '../model/indent.ts';

// To YAML's grammar, an amount is text like any other.
const amounts = new MatchDecorator({
  regexp: /#.*|\$?\d+(?![\w -]{0,40}:)/g,
  decoration: ([found]) =>
    found.startsWith('#') ? null : Decoration.mark({ class: 'tok-number' }),
});

const language = [
  yamlLanguage,
  yamlLanguage.data.of({ indentOnInput: /^\s*-$/ }),
  indentService.of((context, position) => {
    const { from, text } = context.lineAt(position);
    return indentFor(text, context.state.sliceDoc(0, from));
  }),
  EditorView.decorations.of((view) => amounts.createDeco(view)),
];

class StrategyEditor extends AsyncDirective {
  #editor?: Editor;
  #text?: string;

  render(letter: string, { text = '', mistake }: Reading, edit: (text: string) => void) {
    // Another text gets another editor, or Ctrl-Z would put the earlier strategy in its place.
    if (!this.#editor || text !== this.#text) {
      this.disconnected();
      this.#text = text;
      this.#editor = createEditor({
        parent: document.createElement('div'),
        label: `Bets of strategy ${letter}`,
        language: [
          language,
          EditorView.contentAttributes.of({ 'aria-describedby': `mistake-${letter}` }),
        ],
        text,
        onInput: (typed) => {
          this.#text = typed;
          edit(typed);
        },
      });
    }
    const { dom, contentDOM } = this.#editor.view;
    this.#editor.markLine(mistake?.line);
    contentDOM.setAttribute('aria-invalid', String(Boolean(mistake)));
    return dom;
  }

  override disconnected(): void {
    this.#editor?.view.destroy();
    this.#editor = undefined;
  }
}

export const editor = directive(StrategyEditor);
