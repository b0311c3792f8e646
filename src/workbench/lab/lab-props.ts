import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { LabWork } from '../../../sandbox/labs/lab-work.ts';

/** What each part of the lab screen receives. */
export interface LabProps {
  lab: Lab;
  work: LabWork;
  onChange(work: LabWork): void;
}

export interface LabHelp {
  hints: boolean;
  solution: boolean;
  /** Marks, reasons, the rubric and the debrief. Without it, answers are taken and nothing is said of them. */
  feedback: boolean;
}
