import type { CheckResult, Grade } from '../../sandbox/labs/grade.ts';
import { pointsOf, verdictOf } from '../../sandbox/labs/grade-wording.ts';
import type { Lab } from '../../sandbox/labs/lab.ts';
import { printable } from './printable.ts';

function checkLines(check: CheckResult): string[] {
  const { passed, title, evidence, principle, lesson } = check;
  const advice = [
    `Why: ${principle.trim()}`,
    ...(lesson ? [`Lesson: /learn/${lesson.replace(/(#|$)/, '/$1')}`] : []),
  ];
  return [
    `${passed ? 'pass' : 'FAIL'}  ${title} (${pointsOf(check)})`,
    ...[...evidence, ...(passed ? [] : advice)].map((line) => `      ${line}`),
  ];
}

export function gradeReport({ title }: Lab, grade: Grade): string {
  const { verdict, detail } = verdictOf(grade);
  return [title, '', ...grade.checks.flatMap(checkLines), '', `${verdict}: ${detail}`]
    .map(printable)
    .join('\n');
}
