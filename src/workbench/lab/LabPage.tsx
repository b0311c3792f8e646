import { type ReactElement, useMemo } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { type LabWork, noWork, parseLabWork } from '../../../sandbox/labs/lab-work.ts';
import type { LabCard } from '../../content/lab-cards.ts';
import { href } from '../../site.ts';
import { saveDraft } from '../../storage/drafts.ts';
import { record } from '../../storage/log.ts';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import { useDraft } from '../../storage/use-draft.ts';
import { BuiltJobs, fingerprintOf } from '../engine/precomputed.ts';
import { LabPlayer } from './LabPlayer.tsx';
import type { StarterResults } from './starter-results.tsx';
import { TakeAway } from './TakeAway.tsx';

interface Props {
  lab: Lab;
  starterResults: StarterResults;
  next?: LabCard;
}

function readStored(stored: unknown): { work: LabWork; problem?: string } {
  try {
    return { work: parseLabWork(stored, 'Your saved work') };
  } catch (error) {
    return { work: noWork, problem: messageOf(error) };
  }
}

/** A course lab, with its work kept as a draft and its attempts in the progress log. */
export function LabPage({ lab, starterResults, next }: Props): ReactElement {
  const draftKey = `lab/${lab.id}`;
  const [stored, store, isLoaded] = useDraft<unknown>(draftKey, noWork);
  const { work, problem } = useMemo(() => readStored(stored), [stored]);

  function save(changed: LabWork): void {
    if (changed.solutionSeen && !work.solutionSeen) void record({ type: 'lab-solution-seen', lab: lab.id });
    if (problem) void saveDraft(`${draftKey}/unreadable`, stored);
    store(changed);
  }

  return (
    <div className="stack" data-lab={isLoaded ? 'ready' : 'loading'}>
      {problem && (
        <p className="notice warn keep-lines" role="alert">
          {problem} If you go on, the lab starts afresh and that work is kept in your backups.
        </p>
      )}
      <OtherVersions draftKey={draftKey} current={stored} onSwitch={store} />
      <BuiltJobs
        value={(name, input) =>
          starterResults.find((result) => result.name === name && result.fingerprint === fingerprintOf(input))
        }
      >
        <LabPlayer
          lab={lab}
          work={work}
          onChange={save}
          onGraded={({ score, passed }) => record({ type: 'lab-attempt', lab: lab.id, score, passed })}
        >
          <p className="row">
            {next && (
              <a className="button primary" href={href(`labs/${next.id}/`)}>
                Next lab: {next.title}
              </a>
            )}
            {lab.task && (
              <a className="button" href={href(`practice/${lab.task}/`)}>
                Practise task {lab.task}
              </a>
            )}
          </p>
        </LabPlayer>
      </BuiltJobs>
      <TakeAway lab={lab} work={work} />
    </div>
  );
}
