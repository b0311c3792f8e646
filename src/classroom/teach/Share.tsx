import { type ReactElement, useEffect, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { download } from '../../components/download.ts';
import { href } from '../../site.ts';
import { CopyButton } from '../../workbench/parts/CopyButton.tsx';
import { type Assignment, learnerCopy, titleOf } from '../assignment/assignment.ts';
import type { Library } from '../assignment/library.ts';
import { assignmentLink } from '../assignment/link.ts';
import { loadMaterials } from '../assignment/materials.ts';
import { sizeOfItems } from '../assignment/size.ts';
import { fileName } from '../file-name.ts';
import { Field } from '../ui/Field.tsx';
import { downloadJson, fetchSiteFile } from '../ui/files.ts';
import { Problem } from '../ui/Problem.tsx';
import { readSiteData } from '../ui/site-data.ts';
import { useAction } from '../ui/use-action.ts';
import { gradeHref, previewHref } from './addresses.ts';
import { ExportQuestions } from './ExportQuestions.tsx';

/** Chat programs and some LMS fields cut a longer link short. */
const COMFORTABLE_LENGTH = 4000;

const isOwnComputer = (): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

function Link({ assignment }: { assignment: Assignment }): ReactElement {
  const [made, setMade] = useState<{ of?: Assignment; link?: string; problem?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    assignmentLink(assignment, new URL(href('assignment/'), location.href)).then(
      (link) => isCurrent && setMade({ of: assignment, link }),
      (error) => isCurrent && setMade({ of: assignment, problem: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [assignment]);
  const link = (made.of === assignment && made.link) || '';

  return (
    <div className="stack tight">
      <Field
        label="Link for learners"
        hint="It holds the whole assignment. After an edit, send the new one: learners keep their work."
      >
        {(ties) => (
          <input
            {...ties}
            className="mono small"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
      </Field>
      <Problem text={made.problem} />
      {(made.link?.length ?? 0) > COMFORTABLE_LENGTH && (
        <p className="notice warn">
          This link is long, and some programs will cut it short. The file is safer.
        </p>
      )}
      {isOwnComputer() && (
        <p className="notice">
          This link works on this computer only. Send the file, or swap the start of the link for the address
          that <code>serve --host</code> prints.
        </p>
      )}
      <p className="row">
        <CopyButton text={link}>Copy the link</CopyButton>
      </p>
    </div>
  );
}

export function Share({ assignment, library }: { assignment: Assignment; library: Library }): ReactElement {
  const { id, items } = assignment;
  const title = titleOf(assignment);
  const action = useAction();

  async function saveScorm(): Promise<void> {
    const { scormPackage } = await import('../scorm/package.ts');
    const zip = await scormPackage(await loadMaterials(assignment, readSiteData), fetchSiteFile);
    download(fileName([title, 'scorm'], 'zip'), zip, 'application/zip');
  }

  return (
    <section className="card stack" aria-labelledby="share">
      <h2 id="share">Share it</h2>
      {items.length === 0 ? (
        <p className="muted">Add a lesson, a lab or some questions, and the link appears here.</p>
      ) : (
        <>
          <p>{sizeOfItems(items, library)}. Saved in this browser.</p>
          <a className="button primary" href={previewHref(id)}>
            Preview as a learner
          </a>
          <Link assignment={assignment} />
          <button
            type="button"
            className="button"
            onClick={() => downloadJson(fileName([title], 'assignment.json'), learnerCopy(assignment))}
          >
            Save the file for learners
          </button>
          <div className="stack tight teach-aside">
            <h3 className="eyebrow">In your LMS</h3>
            <button
              type="button"
              className="button"
              disabled={action.isBusy}
              onClick={() => action.run(saveScorm)}
            >
              {action.isBusy ? 'Packing…' : 'Save a SCORM 1.2 package'}
            </button>
            <Problem text={action.problem} />
            <p className="muted small">
              Scores go straight to the gradebook, but are self-reported by the learner’s browser.
            </p>
            {items.some(({ kind }) => kind === 'question') && (
              <>
                <p className="small">Or export its questions, for a quiz that the LMS marks:</p>
                <ExportQuestions assignment={assignment} />
              </>
            )}
          </div>
          <div className="stack tight teach-aside">
            <h3 className="eyebrow">Afterwards</h3>
            <a href={gradeHref(id)}>Grade the submissions</a>
            <button
              type="button"
              className="link-button"
              onClick={() => downloadJson(fileName([title, 'instructor'], 'assignment.json'), assignment)}
            >
              Save your own copy, with solutions
            </button>
          </div>
        </>
      )}
    </section>
  );
}
