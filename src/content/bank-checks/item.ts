import type { QuestionFile } from '../question-schema.ts';

type AuthoredQuestion = QuestionFile['questions'][number];

/** A question together with the options that it shares with its family. */
export type Item = AuthoredQuestion & Pick<QuestionFile, 'options'>;

export interface Problem {
  field: string;
  /** The fault, then its repair. */
  message: string;
}

export const itemsOf = ({ options, questions }: QuestionFile): Item[] =>
  questions.map((question) => ({ ...question, options }));

export const isSingleAnswer = ({ key }: AuthoredQuestion): boolean => key.length === 1;

export const keyTexts = ({ options, key }: Item): string[] =>
  Object.entries(options).flatMap(([id, text]) => (key.includes(id) ? [text] : []));

export const distractorTexts = ({ options, key }: Item): string[] =>
  Object.entries(options).flatMap(([id, text]) => (key.includes(id) ? [] : [text]));

export const problemIf = (isFaulty: boolean, field: string, message: string): Problem[] =>
  isFaulty ? [{ field, message }] : [];
