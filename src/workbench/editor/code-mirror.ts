import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import {
  Annotation,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  Transaction,
} from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { completeFrom, type Vocabulary } from './completions.ts';
import type { Highlight, TextRange } from './highlights.ts';

export interface EditorOptions {
  value: string;
  /** The accessible name. */
  label: string;
  language?: 'json' | 'text';
  /** Must keep its identity between renders. */
  completions?: Vocabulary;
  readOnly: boolean;
  onChange(value: string): void;
}

export interface Problem extends TextRange {
  severity: 'error' | 'warning' | 'info';
  message: string;
}

export interface Annotations {
  problems: Problem[];
  highlights: Highlight[];
}

export interface Editor {
  setValue(value: string): void;
  annotate(annotations: Annotations): void;
  destroy(): void;
}

const fromOutside = Annotation.define<boolean>();
const setHighlights = StateEffect.define<DecorationSet>();

const highlightField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setHighlights))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function extensionsFor({ label, language = 'json', completions, readOnly }: EditorOptions): Extension {
  return [
    lineNumbers(),
    history(),
    highlightField,
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorView.lineWrapping,
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    language === 'json'
      ? [json(), syntaxHighlighting(classHighlighter), bracketMatching(), closeBrackets(), indentOnInput()]
      : [],
    completions ? autocompletion({ override: [completeFrom(completions)], icons: false }) : [],
  ];
}

export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  let text = options.value;
  const reportEdits = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
    if (!docChanged || transactions.some((transaction) => transaction.annotation(fromOutside))) return;
    text = state.doc.toString();
    options.onChange(text);
  });
  const view = new EditorView({ parent, doc: text, extensions: [extensionsFor(options), reportEdits] });

  // Annotations are worked out in the background, so the text may have shrunk since.
  const fits = ({ to }: TextRange): boolean => to <= view.state.doc.length;

  return {
    setValue(value) {
      if (value === text) return;
      text = value;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: value },
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
      });
    },
    annotate({ problems, highlights }) {
      const marks = highlights
        .filter((range) => fits(range) && range.from < range.to)
        .map(({ from, to, tone }) => Decoration.mark({ class: `highlight-${tone}` }).range(from, to));
      view.dispatch(setDiagnostics(view.state, problems.filter(fits)), {
        effects: setHighlights.of(Decoration.set(marks, true)),
      });
    },
    destroy: () => view.destroy(),
  };
}
