import { execFileSync } from 'node:child_process';
import { seededRandom, shuffled } from '../sandbox/random.ts';
import { builtInTools } from '../sandbox/tools/built-in-tools.ts';
import { lint } from '../sandbox/tools/lint.ts';
import { readTools } from '../sandbox/tools/read.ts';
import { median } from './timing.ts';

const CLI = 'build/cli/toolwright.js';

/** Runs the jobs in turn, so that a busy moment slows them alike, and gives each one's median in milliseconds. */
function medians(rounds: number, jobs: (() => unknown)[]): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job();
      times[index]?.push(performance.now() - start);
    });
  }
  return times.map(median);
}

/** Tools that share a small vocabulary, which is the hard case for finding overlaps. */
function catalogue(size: number): string {
  const random = seededRandom(size);
  const words = builtInTools.flatMap(({ description = '' }) => description.split(' '));
  const tools = Array.from({ length: size }, (_, index) => ({
    ...builtInTools[index % builtInTools.length],
    name: `tool_${index}`,
    description: shuffled(words, random).slice(0, 40).join(' '),
  }));
  return JSON.stringify(tools);
}

for (const size of [125, 500, 2000]) {
  const text = catalogue(size);
  const [time = 0] = medians(5, [() => lint(readTools(text))]);
  console.log(`read and lint ${size} tools: ${time.toFixed(0)} ms`);
}

const input = JSON.stringify(builtInTools);
const [bare = 0, command = 0] = medians(21, [
  () => execFileSync(process.execPath, ['-e', '0']),
  () => execFileSync(process.execPath, [CLI, 'lint', '-'], { input }),
]);
console.log(`toolwright lint, ${builtInTools.length} tools: ${command.toFixed(0)} ms`);
console.log(`bare Node start: ${bare.toFixed(0)} ms (ratio ${(command / bare).toFixed(1)})`);
