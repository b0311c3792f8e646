import { expect, test } from 'vitest';
import { loadQuestions, type Question } from '../questions.ts';

type Option = Question['options'][number];

/**
 * Tests that the options which an engine implies are the key, for each member of a family or for those named.
 * `imply` also gets the member's position in its family.
 */
export function proveKeys(
  family: string,
  imply: (question: Question, position: number) => string[] | Promise<string[]>,
  only?: string[],
): void {
  const members = loadQuestions().filter((question) => question.family === family);
  for (const id of only ?? members.map((member) => member.id)) {
    test(`the key of ${id}`, async () => {
      const question = members.find((member) => member.id === id);
      if (!question) throw new Error(`${id} is not in the family ${family}.`);
      const implied = await imply(question, members.indexOf(question));
      expect(implied.toSorted()).toEqual(optionsWhere(question, ({ correct }) => correct).toSorted());
    });
  }
  if (members.length === 0) throw new Error(`The bank has no family called ${family}.`);
}

export const optionsWhere = ({ options }: Question, holds: (option: Option) => boolean): string[] =>
  options.filter(holds).map(({ id }) => id);

/** The fenced blocks of a stem. Proofs read their situation from these, so that an edited stem is proved again. */
export const blocksOf = ({ stem }: Question): string[] =>
  [...stem.matchAll(/```\w*\n(.*?)```/gs)].map(([, block = '']) => block);

export const codeSpansOf = (markdown: string): string[] =>
  [...markdown.replace(/```.*?```/gs, '').matchAll(/`([^`]+)`/g)].map(([, span = '']) => span);

export const sameMembers = (a: string[], b: string[]): boolean => a.toSorted().join() === b.toSorted().join();
