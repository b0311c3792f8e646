import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { noWork } from '../sandbox/labs/lab-work.ts';
import { pick, seededRandom } from '../sandbox/random.ts';
import { assignable, drawQuestions, itemOf, newAssignment } from '../src/classroom/assignment/compose.ts';
import type { Library } from '../src/classroom/assignment/library.ts';
import { labPartsOf, loadMaterials } from '../src/classroom/assignment/materials.ts';
import { sampleClass } from '../src/classroom/grading/sample-class.ts';
import { readBuilt } from '../src/cli/classroom-files.ts';

const LEARNERS = Number(process.env.LEARNERS ?? 1000);
const [SELECTION_LAB, ...OTHER_LABS] = ['look-alike-tools', 'error-categories', 'committed-secret'];
const SENTENCES_A_TOOL = 4;
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error('peak memory:', Math.round(maxRSS / 1024), 'MB');
  console.error('processor time:', Math.round((userCPUTime + systemCPUTime) / 1e6), 's');
})`;

const random = seededRandom('grade');
const library = await readBuilt<Library>('classroom');
const labs = assignable(library, 'lab').filter(({ id }) => id === SELECTION_LAB || OTHER_LABS.includes(id));
const request = { tasks: library.tasks.map(({ id }) => id), count: 20, withToday: false };
const assignment = {
  ...newAssignment('bench', new Date()),
  items: [...labs.map((lab) => itemOf(lab)), ...drawQuestions(library, [], request, random)],
};
const materials = await loadMaterials(assignment, readBuilt);
const selection = labPartsOf(materials.parts).find(({ id }) => id === SELECTION_LAB);
if (!selection) throw new Error(`The lab ${SELECTION_LAB} is missing.`);

const vocabulary = selection.lab.brief.toLowerCase().match(/[a-z]{3,}/g) ?? [];
const word = (): string => pick(vocabulary, random);
const sentence = (): string =>
  `Returns the ${word()} of a ${word()} ${word()} with its ${word()} and ${word()} for the ${word()}.`;
const description = (): string => Array.from({ length: SENTENCES_A_TOOL }, sentence).join(' ');

const folder = mkdtempSync(join(tmpdir(), 'toolwright-grade-'));
const [submissions, assignmentFile, marks] = [
  join(folder, 'class'),
  join(folder, 'assignment.json'),
  join(folder, 'marks.json'),
];
mkdirSync(submissions);
writeFileSync(assignmentFile, JSON.stringify(assignment));
for (const submission of sampleClass(materials, LEARNERS)) {
  const tools = selection.lab.starter.tools.map((tool, index) =>
    index < 2 ? { ...tool, description: description() } : tool,
  );
  submission.entries[selection.key] = { stamp: selection.stamp, lab: { ...noWork, edits: { tools } } };
  // Every repair differs, if only in its spacing, so that no grade can be reused for another learner.
  const spacing = Number(submission.learner.id).toString(2).replaceAll('0', ' ').replaceAll('1', '\n');
  for (const { key, stamp, lab } of labPartsOf(materials.parts).filter((part) => part !== selection)) {
    const spaced = JSON.stringify(lab.solution, (_, value) =>
      typeof value === 'string' && value.trim().endsWith('}') ? value + spacing : value,
    );
    submission.entries[key] = { stamp, lab: { ...noWork, edits: JSON.parse(spaced) } };
  }
  writeFileSync(join(submissions, `${submission.learner.id}.json`), JSON.stringify(submission));
}

const start = performance.now();
const command = [
  'build/cli/toolwright.js',
  'grade',
  assignmentFile,
  submissions,
  '--format',
  'json',
  '--out',
  marks,
];
spawnSync(process.execPath, ['--import', REPORT_USAGE, ...command], { stdio: 'inherit' });
const seconds = (performance.now() - start) / 1000;
const { learners } = JSON.parse(readFileSync(marks, 'utf8'));
console.log(
  `toolwright grade, ${learners.length} submissions of 20 questions and 3 labs: ${seconds.toFixed(0)} s`,
);
rmSync(folder, { recursive: true });
