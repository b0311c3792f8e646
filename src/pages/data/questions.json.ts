import { loadQuestions, loadScenarios } from '../../content/questions.ts';

export const GET = (): Response => Response.json({ questions: loadQuestions(), scenarios: loadScenarios() });
