import Papa from 'papaparse';
import { seededRandom, shuffled } from '../../../sandbox/random.ts';
import type { HtmlQuestion } from './bank.ts';
import { type Markup, markup } from './markup.ts';

const HEADERS = ['#separator:Tab', '#html:true', '#notetype:Basic', '#deck:Toolwright', '#tags column:3'];

/** Anki centres a card's text. Line breaks become entities, so that code keeps them and a note is one line. */
const side = (html: Markup): string =>
  markup`<div style="text-align: left">${html}</div>`.text.replaceAll('\n', '&#10;').replaceAll('\t', '&#9;');

function noteOf({ id, stem, options, general, tags }: HtmlQuestion): string[] {
  // The front identifies a note when it is imported again, so its order never varies.
  const ordered = shuffled(options, seededRandom(id));
  const verdicts = ordered.map(
    ({ correct, why }) => markup`<li><strong>${correct ? 'Correct.' : 'Wrong here.'}</strong> ${why}</li>`,
  );
  return [
    side(markup`${stem}<ol type="A">${ordered.map(({ text }) => markup`<li>${text}</li>`)}</ol>`),
    side(markup`${general}<ol type="A">${verdicts}</ol>`),
    tags.join(' '),
  ];
}

export const ankiText = (questions: HtmlQuestion[]): string =>
  `${[...HEADERS, Papa.unparse(questions.map(noteOf), { delimiter: '\t', newline: '\n' })].join('\n')}\n`;
