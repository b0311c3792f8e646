import { type ReactElement, useState } from 'react';
import { download } from '../../components/download.ts';
import { type Assignment, titleOf } from '../assignment/assignment.ts';
import type { Bank } from '../exports/bank.ts';
import type { QuestionFormatName } from '../exports/questions.ts';
import { fileName } from '../file-name.ts';
import { Tick } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { readSiteData } from '../ui/site-data.ts';
import { useAction } from '../ui/use-action.ts';

const labels: [QuestionFormatName, string][] = [
  ['moodle', 'Moodle XML'],
  ['qti', 'QTI 1.2 for Canvas'],
  ['anki', 'Anki'],
  ['json', 'JSON'],
];

/** One assignment's questions or, without one, the bank. */
export function ExportQuestions({ assignment }: { assignment?: Assignment }): ReactElement {
  const [withReserve, setWithReserve] = useState(false);
  const action = useAction();

  async function save(name: QuestionFormatName): Promise<void> {
    const { assignedFrom, BANK_TITLE, questionFormats, withoutReserve } = await import(
      '../exports/questions.ts'
    );
    const whole = await readSiteData<Bank>('questions');
    const open = withReserve ? whole : withoutReserve(whole);
    const title = assignment ? titleOf(assignment) : BANK_TITLE;
    const { write, extension, type } = questionFormats[name];
    download(
      fileName([title, name], extension),
      write(assignment ? assignedFrom(whole, assignment) : open, title),
      type,
    );
  }

  return (
    <div className="stack tight">
      <p className="row">
        {labels.map(([name, label]) => (
          <button
            key={name}
            type="button"
            className="button small"
            onClick={() => action.run(() => save(name))}
          >
            {label}
          </button>
        ))}
      </p>
      {!assignment && (
        <Tick
          checked={withReserve}
          onChange={setWithReserve}
          hint="Learners who meet them will get a flattering mock exam."
        >
          Include the questions held back for mock exams
        </Tick>
      )}
      <Problem text={action.problem} />
    </div>
  );
}
