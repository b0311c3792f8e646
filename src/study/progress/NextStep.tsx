import type { ReactElement } from 'react';
import { href } from '../../site.ts';
import { useSchedule } from '../review/use-schedule.ts';
import { type Study, useStudy } from '../use-study.ts';
import { nextStep, paceAdvice } from './next-step.ts';
import './progress.css';

export function NextStep({ study }: { study: Study }): ReactElement {
  const schedule = useSchedule(study);
  if (!schedule) return <div className="next-step" />;
  const step = nextStep(study, schedule.due.length, Date.now());
  const pace = paceAdvice(study, Date.now());
  return (
    <section className="next-step row spread">
      <div className="stack tight">
        <p className="eyebrow">Your next step</p>
        <h2>{step.title}</h2>
        <p>{step.reason}</p>
        {pace && <p className="muted small">{pace}</p>}
      </div>
      <p className="row">
        {schedule.due.length > 0 && step.href !== href('review/') && (
          <a href={href('review/')}>{schedule.due.length} to review</a>
        )}
        <a className="button primary" href={step.href}>
          Go to it
        </a>
      </p>
    </section>
  );
}

export function WelcomeBack(): ReactElement {
  const { study } = useStudy();
  return (
    <div className="if-returning">{study ? <NextStep study={study} /> : <div className="next-step" />}</div>
  );
}
