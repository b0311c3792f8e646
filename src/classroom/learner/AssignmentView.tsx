import {
  type ComponentType,
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useRef,
} from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { Loading } from '../../components/Loading.tsx';
import { titleOf } from '../assignment/assignment.ts';
import type { LessonPart, Part } from '../assignment/materials.ts';
import { Tick } from '../ui/Field.tsx';
import { entryOf, hasPartChanged, withEntry } from '../work/work.ts';
import { Checklist } from './Checklist.tsx';
import { QuestionStep } from './QuestionStep.tsx';
import type { WorkProps } from './work-props.ts';
import './learner.css';

const LabStep = lazy(() => import('./LabStep.tsx'));

interface Props extends WorkProps {
  /** The part on show. Without one, it is the checklist. */
  partKey: string | undefined;
  onOpen(key: string | undefined): void;
  Lesson: ComponentType<{ part: LessonPart }>;
  notices: ReactNode;
  /** The way to hand in, which follows the checklist. */
  children: ReactNode;
}

function Step({ part, Lesson, ...props }: WorkProps & Pick<Props, 'Lesson'> & { part: Part }): ReactElement {
  if (part.kind === 'question') return <QuestionStep {...props} part={part} />;
  if (part.kind === 'lab') {
    return (
      <Suspense fallback={<Loading hasFailed={false} />}>
        <LabStep {...props} part={part} />
      </Suspense>
    );
  }
  return (
    <>
      <Lesson part={part} />
      <Tick
        checked={Boolean(entryOf(props.work, part).isRead)}
        onChange={(isRead) => props.update((now) => withEntry(now, part, { isRead }))}
      >
        I have read this lesson
      </Tick>
    </>
  );
}

const factsOf = ({ kind, label, points, minutes }: Part): string =>
  [
    kind !== 'question' && label,
    kind !== 'lesson' && counted(points, 'point'),
    kind !== 'question' && `${minutes} min`,
  ]
    .filter(Boolean)
    .join(' · ');

export function AssignmentView({
  partKey,
  onOpen,
  Lesson,
  notices,
  children,
  ...props
}: Props): ReactElement {
  const { assignment, parts } = props.materials;
  const index = parts.findIndex(({ key }) => key === partKey);
  const [previous, part, next] = index < 0 ? [] : [parts[index - 1], parts[index], parts[index + 1]];
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(part);
  useEffect(() => {
    if (shown.current === part) return;
    shown.current = part;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [part]);

  return (
    <div className={part?.kind === 'lab' ? 'stack assignment' : 'stack assignment class-narrow'}>
      {notices}
      {part && (
        <p className="row spread small">
          <button type="button" className="button small" onClick={() => onOpen(undefined)}>
            Back to the checklist
          </button>
          <span className="muted">
            Part {index + 1} of {parts.length}
          </span>
        </p>
      )}
      <header className="stack tight">
        <p className="eyebrow">{part ? factsOf(part) : 'Assignment'}</p>
        <h1 ref={heading} tabIndex={-1}>
          {part?.kind === 'question' ? part.label : titleOf(part ?? assignment)}
        </h1>
      </header>
      {part ? (
        <>
          {hasPartChanged(props.work, part) && (
            <p className="notice warn">
              This {part.kind} has changed since you worked on it. What you did is still here: look it over.
            </p>
          )}
          <Step key={part.key} {...props} part={part} Lesson={Lesson} />
          <nav className="row spread assignment-steps" aria-label="Parts">
            <button
              type="button"
              className="button"
              disabled={!previous}
              onClick={() => onOpen(previous?.key)}
            >
              Previous
            </button>
            <button type="button" className="button" onClick={() => onOpen(next?.key)}>
              {next ? `Next: ${next.label}` : 'Next: hand in'}
            </button>
          </nav>
        </>
      ) : (
        <>
          <Checklist {...props} onOpen={onOpen} />
          {children}
        </>
      )}
    </div>
  );
}
