import { applyEdits } from '../sandbox/labs/edits.ts';
import { grade } from '../sandbox/labs/grade.ts';
import { loadLabs } from '../src/content/labs.ts';
import { loadEncoder } from '../src/encoder/node.ts';

const RUNS = 5;

const embed = await loadEncoder();
const rows = [];
for (const lab of loadLabs()) {
  await grade(lab, lab.starter, embed);
  const solved = applyEdits(lab.starter, lab.solution ?? {});
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const start = performance.now();
    await grade(lab, solved, embed);
    times.push(performance.now() - start);
  }
  const [newText = 0, ...repeats] = times;
  rows.push({ id: lab.id, newText, warm: repeats.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0 });
}

console.log(
  `Grading each lab's solution, after its starter. Warm is the median of ${RUNS}; the target is 300 ms.`,
);
for (const { id, newText, warm } of rows.sort((a, b) => b.warm - a.warm)) {
  console.log(
    `${id.padEnd(28)}warm ${warm.toFixed(0).padStart(4)} ms   with its text not yet encoded ${newText.toFixed(0).padStart(4)} ms`,
  );
}
