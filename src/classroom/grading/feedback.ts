import { strToU8, zipSync } from 'fflate';
import { renderInline } from '../../content/markdown.ts';
import { titleOf } from '../assignment/assignment.ts';
import type { LabPart, Part, QuestionPart } from '../assignment/materials.ts';
import { type Markup, markup, trusted } from '../exports/markup.ts';
import { fileName } from '../file-name.ts';
import { LAB_RULE } from '../work/lab-credit.ts';
import { pointsFor } from '../work/score.ts';
import { type Mark, markOf } from './mark.ts';
import type { Learner, Results } from './results.ts';

const STYLE = markup`body{max-width:44rem;margin:2rem auto;padding:0 1rem;font:1rem/1.55 system-ui,sans-serif;overflow-wrap:anywhere}
h2{margin-top:2rem;padding-top:1rem;border-top:1px solid #ccc;font-size:1.15rem}li{margin:.5rem 0}
pre,blockquote{margin:1rem 0;padding:.75rem;background:#f1efe8;white-space:pre-wrap}`;

function labFeedback({ title }: LabPart, { grade, problem }: Mark): Markup {
  const checks = grade?.checks.map(
    (check) =>
      markup`<li><b>${check.passed ? '✓ Met' : '✗ Not met'}:</b> ${trusted(renderInline(check.title))}${
        check.passed
          ? ''
          : markup`<ul>${check.evidence.map((line) => markup`<li>${line}</li>`)}</ul>${trusted(renderInline(check.principle))}`
      }</li>`,
  );
  const verdict = problem ? `It could not be graded. ${problem}` : 'Not attempted.';
  return markup`<p><b>${title}</b></p>${checks ? markup`<ul>${checks}</ul>${grade?.passed ? '' : markup`<p>${LAB_RULE}</p>`}` : markup`<p>${verdict}</p>`}`;
}

function questionFeedback({ question, hasChanged }: QuestionPart, chosen: string[]): Markup {
  const options = question.options
    .filter(({ id, correct }) => correct || chosen.includes(id))
    .map(
      ({ id, correct, text, why }) =>
        markup`<li><b>${correct ? '✓ Correct' : '✗ Wrong here'}${chosen.includes(id) ? ', and your choice' : ''}:</b> ${trusted(text)}<br>${trusted(why)}</li>`,
    );
  const notes = [
    chosen.length === 0 ? 'Not answered.' : '',
    hasChanged ? 'This question changed after it was assigned. The key of either version was accepted.' : '',
  ];
  return markup`${trusted(question.stem)}${notes.filter(Boolean).map((note) => markup`<p><i>${note}</i></p>`)}<ul>${options}</ul>`;
}

function partFeedback(part: Part, learner: Learner): Markup {
  const mark = markOf(learner, part);
  const heading = markup`<h2>${part.label}: ${pointsFor(part, mark.credit)} of ${part.points}</h2>`;
  if (part.kind === 'lab') return markup`${heading}${labFeedback(part, mark)}`;
  if (part.kind === 'lesson') return markup``;
  return markup`${heading}${questionFeedback(part, learner.submission.entries[part.key]?.chosen ?? [])}`;
}

/** A page for one learner. It holds nothing about any other, and so none of the flags. */
export function feedbackPage(learner: Learner, { materials, parts }: Results): string {
  const { name, id, score, earned, override } = learner;
  const title = titleOf(materials.assignment);
  return markup`<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}: ${name}</title><style>${STYLE}</style></head><body>
<h1>${title}</h1>
<p>Feedback for ${name} (${id})</p>
<p><b>${score.points} of ${score.possible} points, ${score.percent}%: ${score.passed ? 'passed' : 'not passed'}.</b>
The pass mark is ${materials.assignment.passMark}%.
${override?.points === undefined ? '' : `Your instructor set this total. The parts below add up to ${earned.points}.`}</p>
${override?.comment ? markup`<blockquote>${override.comment}</blockquote>` : ''}
${parts.map((part) => partFeedback(part, learner))}
</body></html>
`.text;
}

export const feedbackName = ({ id, name }: Learner): string => fileName([id, name], 'html');

export function feedbackZip(results: Results): Uint8Array<ArrayBuffer> {
  const files = new Map<string, Uint8Array>();
  for (const [index, learner] of results.learners.entries()) {
    const name = feedbackName(learner);
    files.set(files.has(name) ? `${index}_${name}` : name, strToU8(feedbackPage(learner, results)));
  }
  return zipSync(Object.fromEntries(files));
}
