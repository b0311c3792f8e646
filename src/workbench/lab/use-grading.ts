import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { InputError, messageOf } from '../../../sandbox/input-error.ts';
import { isSame } from '../../../sandbox/labs/edits.ts';
import type { Grade } from '../../../sandbox/labs/grade.ts';
import type { Edits } from '../../../sandbox/labs/lab.ts';
import { withAttempt, workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { runJob } from '../engine/client.ts';
import { useEncoder } from '../engine/use-encoder.ts';
import type { LabProps } from './lab-props.ts';

export interface Grading {
  /** The grade of the last attempt. */
  grade?: Grade;
  isBusy: boolean;
  /** Why the last try gave no grade. It was not an attempt. */
  problem?: { isUnreadable: boolean; message: string };
  /** `unreadable` is what is wrong with text that an editor has not been able to pass on. */
  attempt(unreadable?: string): void;
}

interface State extends Omit<Grading, 'attempt'> {
  graded?: Edits;
}

/** Grades attempts in the worker. No grade is stored, so the last attempt is graded afresh after a reload. */
export function useGrading(props: LabProps & { onGraded?: (grade: Grade) => unknown }): Grading {
  const { lab, work } = props;
  const [state, setState] = useState<State>({ isBusy: false });
  const last = work.lastAttempt;
  const isShown = last !== undefined && isSame(state.graded, last.edits);
  const hasEncoder = useEncoder(Boolean(last?.pending || state.grade?.provisional)).status === 'ready';

  // The learner may go on working while a grade is on its way.
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  async function run(edits: Edits, counts: boolean): Promise<void> {
    setState((now) => ({ ...now, isBusy: true, problem: undefined }));
    try {
      const grade = await runJob('grade', { lab, workspace: workspaceOf(lab, edits) });
      const { work: current, onChange, onGraded } = latest.current;
      const isStillPending =
        grade.provisional && current.lastAttempt?.pending && current.lastAttempt.edits === edits;
      if (counts && !isStillPending) onChange(withAttempt(current, edits, grade));
      // Awaited, so that a learner who leaves on seeing the verdict has already had it recorded.
      if (counts && !grade.provisional) await onGraded?.(grade);
      setState({ grade, graded: edits, isBusy: false });
    } catch (error) {
      const problem = { isUnreadable: error instanceof InputError, message: messageOf(error) };
      setState((now) => ({ ...now, isBusy: false, problem }));
    }
  }

  const isStale = !isShown || (hasEncoder && state.grade?.provisional === true);
  const needsRegrade = last !== undefined && isStale && !state.isBusy && !state.problem;
  const regrade = useEffectEvent(() => last && run(last.edits, last.pending));
  useEffect(() => {
    if (needsRegrade) void regrade();
  }, [needsRegrade]);

  return {
    grade: isShown ? state.grade : undefined,
    isBusy: state.isBusy,
    problem: state.problem,
    attempt(unreadable) {
      if (state.isBusy) return;
      if (unreadable) return setState({ ...state, problem: { isUnreadable: true, message: unreadable } });
      // The same repair again would get the same grade, so it is shown again and not counted.
      const isRepeat = last !== undefined && !last.pending && isSame(last.edits, work.edits);
      void run(work.edits, !isRepeat);
    },
  };
}
