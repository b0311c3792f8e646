import { type ReactElement, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { download } from '../../components/download.ts';
import { FileButton } from '../../components/FileButton.tsx';
import { titleOf } from '../assignment/assignment.ts';
import { fileName } from '../file-name.ts';
import { withOverrides } from '../grading/adjustments.ts';
import { feedbackZip } from '../grading/feedback.ts';
import { fillableColumns, fillGradebook, likeliestColumn } from '../sheets/fill-gradebook.ts';
import { canvasGradebook, isImportable, moodleGradebook, plainGradebook } from '../sheets/gradebook.ts';
import { readOverrides } from '../sheets/read-overrides.ts';
import type { Sheet } from '../sheets/read-sheet.ts';
import { Field } from '../ui/Field.tsx';
import { bytesWithinLimit } from '../ui/files.ts';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import type { ResultsProps } from './results-props.ts';

const gradebooks = [
  ['Plain CSV', plainGradebook],
  ['CSV for Canvas', canvasGradebook],
  ['CSV for Moodle', moodleGradebook],
] as const;

function FillForm({
  sheet,
  title,
  onFill,
}: {
  sheet: Sheet;
  title: string;
  onFill(column: number | undefined): void;
}): ReactElement {
  const [chosen, setChosen] = useState<{ sheet: Sheet; column?: number }>();
  const column = chosen?.sheet === sheet ? chosen.column : likeliestColumn(sheet, title);
  return (
    <Field label="Write the marks into your roster, in">
      {(ties) => (
        <div className="row">
          <select
            {...ties}
            value={column ?? ''}
            onChange={({ target }) =>
              setChosen({ sheet, column: target.value ? Number(target.value) : undefined })
            }
          >
            <option value="">A new column</option>
            {fillableColumns(sheet).map((at) => (
              <option key={at} value={at}>
                {sheet.header[at]}
              </option>
            ))}
          </select>
          <button type="button" className="button primary" onClick={() => onFill(column)}>
            Save it filled in
          </button>
        </div>
      )}
    </Field>
  );
}

export function Exports({ results, adjust }: ResultsProps): ReactElement {
  const title = titleOf(results.materials.assignment);
  const [report, setReport] = useState('');
  const action = useAction();
  const leftOut = results.learners.filter((learner) => !isImportable(learner)).map(({ name }) => name);
  const saveCsv = (kind: string, csv: string): void =>
    download(fileName([title, kind], 'csv'), csv, 'text/csv');

  function fill(column: number | undefined): void {
    const { csv, notes } = fillGradebook(results, column);
    saveCsv('filled', csv);
    setReport(notes.join(' '));
  }

  async function importOverrides(file: File): Promise<void> {
    const overrides = readOverrides(await bytesWithinLimit(file), results);
    adjust((now) => withOverrides(now, overrides));
    setReport(`Read ${counted(overrides.length, 'row')} of totals and comments.`);
  }

  return (
    <section className="card stack" aria-labelledby="gradebook">
      <h2 id="gradebook" className="card-title">
        Into your gradebook
      </h2>
      {results.roster && (
        <FillForm
          sheet={results.roster.sheet}
          title={title}
          onFill={(column) => action.run(() => fill(column))}
        />
      )}
      <p className="row">
        {gradebooks.map(([label, write]) => (
          <button
            key={label}
            type="button"
            className="button"
            onClick={() => saveCsv(label.replace(/ ?CSV( for )?/, ''), write(results))}
          >
            {label}
          </button>
        ))}
        <button
          type="button"
          className="button"
          onClick={() =>
            download(fileName([title, 'feedback'], 'zip'), feedbackZip(results), 'application/zip')
          }
        >
          Feedback for each learner
        </button>
        <FileButton
          className="button quiet"
          onFiles={([file]) => file && action.run(() => importOverrides(file))}
        >
          Import overrides
        </FileButton>
      </p>
      <Problem text={action.problem} />
      {leftOut.length > 0 && (
        <p className="notice warn">
          Only the plain CSV has {listOf(leftOut)}, whose id is shared or not on the roster. With a roster
          added, choose the name below to match it.
        </p>
      )}
      <p className="muted small" role="status">
        {report ||
          'Overrides are kept in this browser; submissions and the roster are not. To import some, use a CSV with the columns id, score and comment.'}
      </p>
    </section>
  );
}
