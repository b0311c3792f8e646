import type { Lab } from '../../../sandbox/labs/lab.ts';

export interface StepProps {
  lab: Lab;
  onChange(lab: Lab): void;
}
