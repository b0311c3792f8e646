import { applyEdits } from '../sandbox/labs/edits.ts';
import { grade } from '../sandbox/labs/grade.ts';
import { loadLabs } from '../src/content/labs.ts';
import { loadEncoder } from '../src/encoder/node.ts';
import { medianOf, report, timed } from './timing.ts';

const RUNS = 5;

const embed = await loadEncoder();
const rows = [];
for (const lab of loadLabs()) {
  await grade(lab, lab.starter, embed);
  const solved = applyEdits(lab.starter, lab.solution ?? {});
  const gradeOnce = (): Promise<number> => timed(() => grade(lab, solved, embed));
  rows.push({ id: lab.id, newText: await gradeOnce(), warm: await medianOf(RUNS, gradeOnce) });
}

console.log(
  `Grading each lab's solution, after its starter. Warm is the median of ${RUNS}; the target is 300 ms.`,
);
for (const { id, newText, warm } of rows.sort((a, b) => b.warm - a.warm)) {
  report(id, warm, `${newText.toFixed(0)} ms with its text not yet encoded`);
}
