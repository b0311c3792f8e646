import type { APIRoute, GetStaticPaths } from 'astro';
import { loadQuestions, type Question } from '../../../content/questions.ts';
import { showQuestion } from '../../../content/shown-question.ts';

export const getStaticPaths: GetStaticPaths = () =>
  loadQuestions().map((question) => ({ params: { id: question.id }, props: { question } }));

export const GET: APIRoute<{ question: Question }> = ({ props }) =>
  Response.json(showQuestion(props.question));
