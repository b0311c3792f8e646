import type { Adjustments } from '../grading/adjustments.ts';
import type { Results } from '../grading/results.ts';
import type { Update } from '../ui/use-kept.ts';

export interface ResultsProps {
  results: Results;
  adjust: Update<Adjustments>;
}
