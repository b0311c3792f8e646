import { href, lessonHref } from '../site.ts';
import type { ShownQuestion } from '../study/question/types.ts';
import { renderInline, renderMarkdown } from './markdown.ts';
import { loadQuestions, loadScenarios, type Question } from './questions.ts';

function linksOf({ lesson, lab, preset }: Question): ShownQuestion['links'] {
  const workspace = preset ? `preset=${preset}` : lab && `lab=${lab}`;
  return [
    { label: 'Read the lesson', href: lessonHref(lesson) },
    ...(workspace ? [{ label: 'See it in the sandbox', href: href(`sandbox/?${workspace}`) }] : []),
    ...(lab ? [{ label: 'Do the lab', href: href(`labs/${lab}/`) }] : []),
  ];
}

/** Renders a question's Markdown and resolves its references, so that the page needs no other content. */
export function showQuestion(question: Question): ShownQuestion {
  const { id, task, frame, family, pivot, today } = question;
  const scenario = loadScenarios().find(({ id }) => id === question.scenario);
  const siblings = loadQuestions().filter((other) => family && other.family === family && other.id !== id);
  return {
    id,
    task,
    frame,
    family,
    scenario: scenario && { title: scenario.title, text: renderMarkdown(scenario.text) },
    stem: renderMarkdown(question.stem),
    options: question.options.map((option) => ({
      ...option,
      text: renderInline(option.text),
      why: renderInline(option.why),
    })),
    today: today ? renderInline(today) : undefined,
    pivot: pivot ? renderInline(pivot) : undefined,
    siblings: siblings.map((sibling) => ({
      href: href(`questions/${sibling.id}/`),
      pivot: renderInline(sibling.pivot ?? ''),
    })),
    links: linksOf(question),
  };
}
