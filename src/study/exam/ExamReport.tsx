import type { ReactElement } from 'react';
import { clock } from '../../components/format.ts';
import type { Exam } from '../../content/exam.ts';
import { href } from '../../site.ts';
import type { Catalogue } from '../catalogue.ts';
import { RunSummary } from '../practice/RunSummary.tsx';
import type { Run } from '../run.ts';
import { rowFor, timeSpent } from './sheet.ts';

export function ExamReport({
  run,
  catalogue,
  scale,
}: {
  run: Run;
  catalogue: Catalogue;
  scale: Exam['scale'];
}): ReactElement {
  const spent = timeSpent(run);
  const { unseen = 0, questions, deadline = 0, at } = run.start;
  const hasMisses = [...run.answers.values()].some(({ correct }) => !correct);
  const noteFor = (position: number): string =>
    clock(spent[position] ?? 0) +
    (rowFor(run, run.questions[position]?.id ?? '').flagged ? ' · flagged' : '');

  return (
    <RunSummary run={run} catalogue={catalogue} noteFor={noteFor}>
      <p>
        {(run.finishedAt ?? 0) >= deadline && (
          <strong>Time ran out, so your answers were submitted as they stood. </strong>
        )}
        You used {clock(spent.reduce((sum, time) => sum + time, 0))} of {clock(deadline - at)}. {unseen} of
        the {questions.length} questions were new to you
        {unseen < questions.length && ', and the others will tend to flatter the score'}.
      </p>
      <p className="notice">
        <strong>Would this pass?</strong> Part of an exam cannot say. The real one reports a percentage for
        each domain, as here, but only the total over all domains decides: {scale.pass} on a scale from{' '}
        {scale.lowest} to {scale.highest.toLocaleString('en-GB')}. How many right answers that takes is not
        published, so we do not invent a scaled score.
      </p>
      <p className="row">
        <a className="button primary" href={href(hasMisses ? 'review/' : 'progress/')}>
          {hasMisses ? 'Review what you missed' : 'See your progress'}
        </a>
        <a href={href('exam/')}>Set up another exam</a>
      </p>
    </RunSummary>
  );
}
