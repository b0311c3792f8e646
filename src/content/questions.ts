import { type QuestionFile, questionFileSchema, type Scenario, scenarioSchema } from './question-schema.ts';
import { type ContentFile, cached, readContent } from './read-content.ts';

/** A question on its own, with its family's options. Text is Markdown. */
export interface Question extends Omit<QuestionFile['questions'][number], 'key' | 'why'> {
  task: string;
  family?: string;
  reserve: boolean;
  options: { id: string; text: string; correct: boolean; why: string }[];
}

function questionsOf({ id: family, data }: ContentFile<QuestionFile>): Question[] {
  return data.questions.map(({ key, why, ...question }) => ({
    ...question,
    task: question.points[0]?.replace(/\.\d+$/, '') ?? '',
    family: data.questions.length > 1 ? family : undefined,
    reserve: data.reserve,
    options: Object.entries(data.options).map(([id, text]) => ({
      id,
      text,
      correct: key.includes(id),
      why: why[id] ?? '',
    })),
  }));
}

export const loadQuestionFiles = cached(() => readContent('questions/**/*.yaml', questionFileSchema));

export const loadQuestions = cached((): Question[] => loadQuestionFiles().flatMap(questionsOf));

export const loadScenarios = cached((): Scenario[] =>
  readContent('scenarios/*.yaml', scenarioSchema).map(({ id, data }) => ({ id, ...data })),
);
