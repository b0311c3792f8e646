import { type Materials, questionPartsOf } from '../assignment/materials.ts';
import { ownScore, unfinishedParts } from '../work/progress.ts';
import { entryOf } from '../work/work.ts';
import { type LmsWork, packState } from './state.ts';

/** The SCORM 1.2 runtime. Success is the string "true". */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetLastError(): string;
  LMSGetErrorString(code: string): string;
}

export interface Lms {
  learner: { name: string; id: string };
  state: string;
  /** The LMS has opened the package for looking back or browsing, and records nothing. */
  isReadOnly: boolean;
  /** Gives the reason if the LMS did not take the values. */
  save(values: Record<string, string>): string | undefined;
  finish(): void;
}

function apiAbove(frame: Window | null): ScormApi | undefined {
  if (!frame) return undefined;
  try {
    const api: ScormApi | undefined = Reflect.get(frame, 'API');
    if (api) return api;
  } catch {
    // A frame of another origin cannot be read, but the one above it may be.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

export const findApi = (frame: Window): ScormApi | undefined =>
  apiAbove(frame) ?? apiAbove(frame.top?.opener ?? null);

export function sessionTime(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const hours = String(Math.min(9999, Math.floor(seconds / 3600))).padStart(4, '0');
  return hours + new Date(seconds * 1000).toISOString().slice(13, 19);
}

/** Without feedback, no score is sent before the work is handed in: the LMS would show it. */
export function valuesFor(materials: Materials, now: LmsWork): Record<string, string> {
  const { feedback } = materials.assignment.shows;
  const { percent, passed, possible } = ownScore(materials, now.work, !now.isHandedIn);
  const isAllMarked = questionPartsOf(materials.parts).every((part) => entryOf(now.work, part).isLocked);
  const isOver =
    now.isHandedIn || (feedback && isAllMarked && unfinishedParts(materials, now.work).length === 0);
  const verdict = passed ? 'passed' : 'failed';
  const score = {
    'cmi.core.score.min': '0',
    'cmi.core.score.max': '100',
    'cmi.core.score.raw': String(percent),
  };
  return {
    'cmi.suspend_data': packState(materials.parts, now),
    ...(possible > 0 && (feedback || now.isHandedIn) && score),
    'cmi.core.lesson_status': isOver ? (possible > 0 ? verdict : 'completed') : 'incomplete',
    'cmi.core.exit': 'suspend',
  };
}

const succeeded = (answer: unknown): boolean => String(answer) === 'true';

export function connect(api: ScormApi, clock: () => number): Lms | undefined {
  if (!succeeded(api.LMSInitialize(''))) return undefined;
  const startedAt = clock();
  const read = (name: string): string => String(api.LMSGetValue(name) ?? '');
  const isReadOnly = ['review', 'browse'].includes(read('cmi.core.lesson_mode'));
  let saved = '';
  let isFinished = false;

  function refusal(): string {
    const code = api.LMSGetLastError();
    return `${api.LMSGetErrorString(code) || 'It gave no reason'} (error ${code})`;
  }

  /** Every value is tried, so that a refused state does not hold back the score. */
  function write(values: Record<string, string>): string | undefined {
    const all = { ...values, 'cmi.core.session_time': sessionTime(clock() - startedAt) };
    try {
      const refusals = Object.entries(all).map(([name, value]) =>
        succeeded(api.LMSSetValue(name, value)) ? undefined : refusal(),
      );
      return (succeeded(api.LMSCommit('')) ? undefined : refusal()) ?? refusals.find(Boolean);
    } catch {
      return 'It could not be reached';
    }
  }

  return {
    learner: { name: read('cmi.core.student_name'), id: read('cmi.core.student_id') },
    state: read('cmi.suspend_data'),
    isReadOnly,
    save(values) {
      if (isReadOnly || JSON.stringify(values) === saved) return undefined;
      const problem = write(values);
      saved = problem ? '' : JSON.stringify(values);
      return problem;
    },
    finish() {
      if (isFinished) return;
      isFinished = true;
      if (!isReadOnly) write({});
      api.LMSFinish('');
    },
  };
}
