import type { ReactElement } from 'react';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { useData } from '../../components/use-data.ts';
import { Markdown } from '../../workbench/lab/Markdown.tsx';
import { LONGEST_TITLE, titleOf } from '../assignment/assignment.ts';
import type { Library } from '../assignment/library.ts';
import { Field, NumberInput, TextField } from '../ui/Field.tsx';
import type { StepProps } from './step-props.ts';

const LONGEST_MINUTES = 600;

function ExplanationFields({ lab, onChange }: StepProps): ReactElement {
  const task = lab.explanation ?? { question: '', rubric: [''], modelAnswer: '' };
  const change = (fields: Partial<typeof task>): void =>
    onChange({ ...lab, explanation: { ...task, ...fields } });
  return (
    <>
      <TextField
        label="A question to answer in words"
        hint="Optional. You can read the answers when grading; they are not scored."
        value={task.question}
        onChange={(question) => change({ question })}
      />
      {task.question && (
        <>
          <TextField
            label="Points that a good answer makes"
            hint="One a line."
            rows={3}
            value={task.rubric.join('\n')}
            onChange={(text) => change({ rubric: text.split('\n') })}
          />
          <TextField
            label="A model answer"
            rows={3}
            value={task.modelAnswer}
            onChange={(modelAnswer) => change({ modelAnswer })}
          />
        </>
      )}
    </>
  );
}

export function BriefStep({ lab, onChange }: StepProps): ReactElement {
  const tasks = useData<Library>('classroom').data?.tasks ?? [];
  const change = (fields: Partial<Lab>): void => onChange({ ...lab, ...fields });
  return (
    <div className="builder-pair">
      <div className="stack">
        <TextField
          label="Title"
          maxLength={LONGEST_TITLE}
          value={lab.title}
          onChange={(title) => change({ title })}
        />
        <TextField
          label="Brief"
          hint="Say what went wrong, what each tool really does, and everything that your checks will ask for. Markdown works; HTML stays text."
          rows={8}
          value={lab.brief}
          onChange={(brief) => change({ brief })}
        />
        <div className="columns">
          <Field label="Task statement" hint="Where it counts in the class’s heat map.">
            {(ties) => (
              <select
                {...ties}
                value={lab.task ?? ''}
                onChange={({ target }) => change({ task: target.value || undefined })}
              >
                <option value="">None</option>
                {tasks.map(({ id, title }) => (
                  <option key={id} value={id}>
                    {id} {title}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Field label="Minutes">
            {(ties) => (
              <NumberInput
                {...ties}
                min={1}
                max={LONGEST_MINUTES}
                step={1}
                value={lab.minutes}
                onChange={(minutes) => change({ minutes })}
              />
            )}
          </Field>
        </div>
        <TextField
          label="Hints"
          hint="Optional. One a line, the gentlest first."
          rows={3}
          value={lab.hints.join('\n')}
          onChange={(text) => change({ hints: text.split('\n') })}
        />
        <ExplanationFields lab={lab} onChange={onChange} />
        <TextField
          label="Debrief"
          hint="Optional. Shown once the repair passes."
          rows={3}
          value={lab.debrief}
          onChange={(debrief) => change({ debrief })}
        />
      </div>
      <section className="card stack" aria-label="The brief as learners see it">
        <p className="eyebrow">As learners see it</p>
        <h2>{titleOf(lab)}</h2>
        {lab.brief.trim() ? (
          <Markdown text={lab.brief} className="prose" />
        ) : (
          <p className="muted">The brief appears here as you write it.</p>
        )}
      </section>
    </div>
  );
}
