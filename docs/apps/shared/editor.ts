import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Annotation, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

export interface EditorOptions {
  readonly parent: Element;
  /** Its name for a screen reader. */
  readonly label: string;
  /** A CodeMirror language, with any extensions of the page's own. */
  readonly language: Extension;
  readonly text: string;
  /** Hears the visitor's changes, and not those of `load`. */
  readonly onInput: (text: string) => void;
}

export type Editor = ReturnType<typeof createEditor>;

const loaded = Annotation.define<true>();
const mark = StateEffect.define<number | undefined>();

/** At most one line is marked, until the next change. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each): each is StateEffect<number | undefined> => each.is(mark));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from } = newDoc.line(Math.min(effect.value, newDoc.lines));
    return Decoration.set(Decoration.line({ class: 'marked' }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left alone, so that it moves the focus as it does everywhere else. */
export function createEditor({ parent, label, language, text, onInput }: EditorOptions) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      language,
      lineNumbers(),
      history(),
      indentOnInput(),
      markedLine,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isInput = transactions.some((each) => each.docChanged && !each.annotation(loaded));
        if (isInput) onInput(state.doc.toString());
      }),
    ],
  });

  /** One step of Undo, apart from the typing before and after it. */
  function replace(insert: string, ...annotations: Annotation<unknown>[]) {
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      annotations: [isolateHistory.of('full'), ...annotations],
    });
  }

  return {
    view,
    text: () => view.state.doc.toString(),
    /** Shows code that was written elsewhere. It is no input of the visitor's. */
    load(text: string) {
      if (view.state.doc.eq(view.state.toText(text))) return;
      replace(text, loaded.of(true));
    },
    /** Replaces the text as typing does, so that the visitor can undo it. */
    replaceAll(text: string) {
      replace(text);
      view.focus();
    },
    markLine(line?: number) {
      view.dispatch({ effects: mark.of(line) });
    },
  };
}
