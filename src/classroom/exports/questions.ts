import type { Assignment } from '../assignment/assignment.ts';
import { ankiText } from './anki.ts';
import { type Bank, htmlQuestions, scenarioOf } from './bank.ts';
import { moodleXml } from './moodle.ts';
import { qtiZip } from './qti.ts';

/** Text is Markdown. A scenario is given whole, since many stems cannot be answered without theirs. */
function questionsJson(bank: Bank): string {
  const rows = bank.questions.map((question) => {
    const { id, task, points, frame, family, stem, options } = question;
    const scenario = scenarioOf(bank, question);
    return {
      id,
      task,
      points,
      frame,
      family,
      scenario: scenario && `${scenario.title}\n\n${scenario.text}`,
      stem,
      options,
    };
  });
  return `${JSON.stringify(rows, null, 2)}\n`;
}

interface QuestionFormat {
  extension: string;
  type: string;
  write(bank: Bank, title: string): string | Uint8Array<ArrayBuffer>;
}

export const questionFormats = {
  json: { extension: 'json', type: 'application/json', write: questionsJson },
  moodle: { extension: 'xml', type: 'application/xml', write: (bank) => moodleXml(htmlQuestions(bank)) },
  qti: {
    extension: 'zip',
    type: 'application/zip',
    write: (bank, title) => qtiZip(htmlQuestions(bank), title),
  },
  anki: { extension: 'txt', type: 'text/plain', write: (bank) => ankiText(htmlQuestions(bank)) },
} satisfies Record<string, QuestionFormat>;

export type QuestionFormatName = keyof typeof questionFormats;

export const BANK_TITLE = 'Toolwright questions';

export const withoutReserve = (bank: Bank): Bank => ({
  ...bank,
  questions: bank.questions.filter(({ reserve }) => !reserve),
});

export const assignedFrom = (bank: Bank, { items }: Assignment): Bank => ({
  ...bank,
  questions: items.flatMap((item) =>
    item.kind === 'question' ? bank.questions.filter(({ id }) => id === item.id) : [],
  ),
});
