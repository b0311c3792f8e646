import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { AssignmentView } from '../learner/AssignmentView.tsx';
import { HandIn, saveSubmission, Unfinished } from '../learner/HandIn.tsx';
import { valuesFor } from '../scorm/lms.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useKept } from '../ui/use-kept.ts';
import { LessonFrame } from './LessonFrame.tsx';
import { type OpenPackage, openPackage } from './open-package.ts';

function Session({ materials, lms, draftKey, ...start }: OpenPackage): ReactElement {
  const [work, update] = useKept(draftKey, start.work);
  const [isHandedIn, setHandedIn] = useState(start.isHandedIn);
  const [partKey, setPartKey] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const report = useCallback(
    () => setRefusal(lms?.save(valuesFor(materials, { work, isHandedIn }))),
    [lms, materials, work, isHandedIn],
  );
  useEffect(report, [report]);

  const saveFile = (
    <button type="button" className="button" onClick={() => saveSubmission(materials, work, new Date())}>
      Save my work as a file
    </button>
  );

  return (
    <AssignmentView
      {...{ materials, work, update, partKey }}
      onOpen={setPartKey}
      Lesson={LessonFrame}
      notices={
        <>
          {!lms && (
            <p className="notice warn">
              No LMS answered, so no score is reported. You can still do the work and hand it in as a file.
            </p>
          )}
          {lms?.isReadOnly && (
            <p className="notice warn">
              The LMS opened this for review. Nothing that you do now is recorded.
            </p>
          )}
          {refusal && (
            <div className="notice bad stack tight" role="alert">
              <p>
                <b>The LMS did not save your progress.</b> {refusal}. Keep this page open and try again, or
                save your work and send it to your instructor.
              </p>
              <p className="row">
                <button type="button" className="button" onClick={report}>
                  Try again
                </button>
                {saveFile}
              </p>
            </div>
          )}
        </>
      }
    >
      {lms ? (
        <section className="card stack" aria-labelledby="hand-in">
          <h2 id="hand-in">Hand in</h2>
          <p>
            Your progress goes to the LMS as you work. The score is worked out in this browser, so it is
            self-reported. Lab drafts stay in this browser.
          </p>
          <Unfinished materials={materials} work={work} />
          <p className="row">
            <button
              type="button"
              className="button primary"
              disabled={isHandedIn || lms.isReadOnly}
              onClick={() => setHandedIn(true)}
            >
              Hand in to the LMS
            </button>
            {saveFile}
          </p>
          <div role="status">
            {isHandedIn && !refusal && (
              <p className="notice good">Handed in. Anything more that you do updates your score.</p>
            )}
          </div>
        </section>
      ) : (
        <HandIn {...{ materials, work, update }} />
      )}
    </AssignmentView>
  );
}

export const Player = (): ReactElement => (
  <Loaded load={openPackage}>{(opened) => <Session {...opened} />}</Loaded>
);
