import type { ReactElement } from 'react';
import { Bar } from '../components/Bar.tsx';
import { percent } from '../components/format.ts';
import type { Task } from '../content/exam.ts';
import { type Run, shareOf, tallyForTask } from './run.ts';

export function TaskScores({ run, tasks }: { run: Run; tasks: Task[] }): ReactElement {
  const rows = tasks
    .map((task) => ({ task, score: tallyForTask(run, task.id) }))
    .filter(({ score }) => score.total > 0);
  return (
    <table className="task-scores">
      <caption>Score by task statement</caption>
      <tbody>
        {rows.map(({ task, score }) => (
          <tr key={task.id}>
            <th scope="row">
              {task.id} {task.title}
            </th>
            <td>
              <Bar share={shareOf(score)} />
            </td>
            <td>
              {score.right} of {score.total} <span className="muted">({percent(shareOf(score))})</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
