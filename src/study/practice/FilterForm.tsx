import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import type { Task } from '../../content/exam.ts';
import { href } from '../../site.ts';
import { latestRunAt } from '../run.ts';
import { useStudy } from '../use-study.ts';
import { type Filter, matching, RUN_LENGTH } from './filter.ts';
import { startDrawnRun } from './start-run.ts';
import { isUnderWay } from './step-of.ts';

export const CUSTOM_PLACE = 'practice/custom';

export function FilterForm({ tasks }: { tasks: Pick<Task, 'id' | 'title'>[] }): ReactElement {
  const { study } = useStudy();
  const [values, setValues] = useState<Record<string, string>>({ frame: 'exam', count: String(RUN_LENGTH) });
  const filter: Filter = { ...values, difficulty: Number(values.difficulty) };
  const available = study && matching(filter, study.catalogue, study.history).length;
  const page = href(`${CUSTOM_PLACE}/`);

  const menus: [name: string, label: string, choices: string[][]][] = [
    ['task', 'Task statement', [['', 'All'], ...tasks.map(({ id, title }) => [id, `${id} ${title}`])]],
    [
      'difficulty',
      'Difficulty',
      [
        ['', 'Any'],
        ['1', 'Easier'],
        ['2', 'Medium'],
        ['3', 'Hard'],
      ],
    ],
    [
      'frame',
      'Frame',
      [
        ['exam', 'The exam'],
        ['today', 'The product today'],
        ['', 'Both'],
      ],
    ],
    [
      'status',
      'Only',
      [
        ['', 'Any question'],
        ['unseen', 'Unseen'],
        ['missed', 'Missed'],
        ['bookmarked', 'Bookmarked'],
      ],
    ],
    ['count', 'Length', ['5', '10', '20', '40'].map((count) => [count, `${count} questions`])],
  ];

  async function start(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!study) return;
    await startDrawnRun(CUSTOM_PLACE, filter, Number(values.count), study);
    if (location.pathname !== page) location.assign(page);
  }

  return (
    <form className="stack" onSubmit={start}>
      <div className="columns narrow-columns">
        {menus.map(([name, label, choices]) => (
          <label key={name} className="field">
            <span>{label}</span>
            <select
              disabled={!study}
              value={values[name] ?? ''}
              onChange={({ target }) => setValues({ ...values, [name]: target.value })}
            >
              {choices.map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p className="row">
        <button type="submit" className="button primary" disabled={!available}>
          Start
        </button>
        <span className="muted small" role="status">
          {available === 0 && 'No question matches. Loosen a filter.'}
          {available ? `${counted(available, 'question')} to draw from.` : ''}
        </span>
        {study && isUnderWay(latestRunAt(CUSTOM_PLACE, study.events, study.catalogue)) && (
          <a href={page}>Go on with your unfinished set</a>
        )}
      </p>
    </form>
  );
}
