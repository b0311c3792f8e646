import { renderInline, renderMarkdown } from '../../content/markdown.ts';
import type { Scenario } from '../../content/question-schema.ts';
import type { Question } from '../../content/questions.ts';
import { type Markup, markup, trusted } from './markup.ts';

/** As in data/questions.json. */
export interface Bank {
  questions: Question[];
  scenarios: Scenario[];
}

/** A question that stands alone, with its text as HTML. */
export interface HtmlQuestion {
  id: string;
  task: string;
  reserve: boolean;
  tags: string[];
  stem: Markup;
  options: { id: string; correct: boolean; text: Markup; why: Markup }[];
  keyCount: number;
  /** What is said whichever option was chosen. */
  general: Markup;
}

export const scenarioOf = ({ scenarios }: Bank, { scenario }: Question): Scenario | undefined =>
  scenarios.find(({ id }) => id === scenario);

const inline = (markdown: string): Markup => trusted(renderInline(markdown));

const note = (lead: string, markdown: string | undefined): Markup[] =>
  markdown ? [markup`<p><strong>${lead}</strong> ${inline(markdown)}</p>`] : [];

export const htmlQuestions = (bank: Bank): HtmlQuestion[] =>
  bank.questions.map((question) => {
    const { id, task, reserve, frame, family, options } = question;
    const scenario = scenarioOf(bank, question);
    const key = options.filter(({ correct }) => correct);
    return {
      id,
      task,
      reserve,
      tags: [
        `task-${task}`,
        `frame-${frame}`,
        ...(family ? [`family-${family}`] : []),
        ...(reserve ? ['reserve'] : []),
      ],
      stem: markup`${[
        ...(scenario
          ? [...note('Scenario:', scenario.title), trusted(renderMarkdown(scenario.text)), markup`<hr>`]
          : []),
        ...(frame === 'today'
          ? [markup`<p><em>This asks about the product today, not the exam guide.</em></p>`]
          : []),
        trusted(renderMarkdown(question.stem)),
      ]}`,
      options: options.map((option) => ({ ...option, text: inline(option.text), why: inline(option.why) })),
      keyCount: key.length,
      general: markup`${[
        ...key.flatMap(({ text }) => note('Answer:', text)),
        ...note('What decided it.', question.pivot),
        ...note('In the product today.', question.today),
      ]}`,
    };
  });
