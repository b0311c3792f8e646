import { InputError } from '../../../sandbox/input-error.ts';
import type { Grade } from '../../../sandbox/labs/grade.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import type { LabPart } from '../assignment/materials.ts';
import { createCreditOf, type GradeLab } from './lab-credit.ts';
import { type Entry, entryOf, type Work, withEntry, withLabResult } from './work.ts';

type Result = NonNullable<Entry['result']>;

/** Gives the change to the learner's work that follows from the grade of their last attempt. */
export type Recorder = (
  work: Work,
  part: LabPart,
  grade: Grade,
  keeps: 'best' | 'last',
) => Promise<(now: Work) => Work>;

export function createRecorder(gradeLab: GradeLab): Recorder {
  const creditOf = createCreditOf(gradeLab);
  const resultOf = async ({ lab }: LabPart, grade: Grade): Promise<Result> => ({
    score: await creditOf(lab, grade),
    passed: grade.passed,
  });

  /** A repair from a file, or from before the lab changed, has no result until it is graded again. */
  async function standingResult(part: LabPart, { checked, result }: Entry): Promise<Result | undefined> {
    if (result || !checked) return result;
    try {
      return await resultOf(part, await gradeLab(part.lab, workspaceOf(part.lab, checked)));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  return async (work, part, grade, keeps) => {
    const standing = await standingResult(part, entryOf(work, part));
    const result = await resultOf(part, grade);
    return (now) => withLabResult(withEntry(now, part, { result: standing }), part, result, keeps);
  };
}
