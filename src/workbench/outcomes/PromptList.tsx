import { type ReactElement, type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { limits } from '../../../sandbox/limits.ts';
import type { PromptCase, Workspace } from '../../../sandbox/workspace.ts';
import { JobStatus } from '../engine/JobStatus.tsx';
import { Pager, pageOf, usePaging } from '../parts/Pager.tsx';
import { adviceFor } from './advice.ts';
import { Explanation } from './Explanation.tsx';
import { FailureNotice } from './FailureNotice.tsx';
import { Headline } from './Headline.tsx';
import { PromptFields } from './PromptFields.tsx';
import { PromptRow } from './PromptRow.tsx';
import type { Outcomes } from './use-outcomes.ts';
import { commonFailure } from './verdicts.ts';

interface Props {
  workspace: Workspace;
  outcomes: Outcomes;
  onPrompts(prompts: PromptCase[]): void;
  onReveal(tool: string): void;
  /** How many of the first prompts cannot be changed. */
  locked?: number;
  /** Whether to suggest an edit. A lab has hints of its own. */
  advises?: boolean;
  /** More buttons for the open prompt. */
  actions?: ReactNode;
}

export function PromptList({
  workspace,
  outcomes,
  onPrompts,
  onReveal,
  locked = 0,
  advises = true,
  actions,
}: Props): ReactElement {
  const { prompts, tools } = workspace;
  const { job, byPrompt, openIndex, open } = outcomes;
  const paging = usePaging(prompts.length, 20);
  const [newText, setNewText] = useState('');
  const [editedIndex, setEditedIndex] = useState(-1);
  const list = useRef<HTMLUListElement>(null);
  const sharedFailure = commonFailure(job.output?.outcomes ?? []);
  const isFull = prompts.length >= limits.prompts;

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!newText.trim()) return;
    onPrompts([...prompts, { text: newText.trim() }]);
    open(prompts.length);
    paging.show(prompts.length);
    setNewText('');
  }

  function remove(index: number): void {
    onPrompts(prompts.toSpliced(index, 1));
    open(-1);
    setEditedIndex(-1);
    list.current?.focus({ preventScroll: true });
  }

  return (
    <>
      {job.output && job.output.total > 0 && <Headline outcomes={job.output.outcomes} />}
      <JobStatus job={job} />
      {sharedFailure && <FailureNotice failure={sharedFailure} />}
      {prompts.length === 0 && (
        <p className="muted">Type something that a user might say, and see which tool it reaches.</p>
      )}
      <ul
        ref={list}
        className="plain ruled"
        aria-label="Prompts"
        aria-busy={!job.isCurrent && !job.error}
        tabIndex={-1}
      >
        {pageOf([...prompts.entries()], paging).map(([index, prompt]) => {
          const outcome = byPrompt[index];
          const isEdited = index === editedIndex;
          return (
            <PromptRow
              key={index}
              prompt={prompt}
              outcome={outcome}
              isOpen={index === openIndex}
              onToggle={() => open(index === openIndex ? -1 : index)}
            >
              {outcome?.failure && !sharedFailure && <FailureNotice failure={outcome.failure} />}
              {outcome && (
                <Explanation
                  outcome={outcome}
                  advice={advises ? adviceFor(outcome) : undefined}
                  onReveal={onReveal}
                />
              )}
              <div className="row prompt-actions">
                {index >= locked && (
                  <>
                    <button
                      type="button"
                      className="link-button"
                      aria-expanded={isEdited}
                      onClick={() => setEditedIndex(isEdited ? -1 : index)}
                    >
                      {prompt.expected ? 'Edit the prompt' : 'Say what you expect'}
                    </button>
                    <button type="button" className="link-button" onClick={() => remove(index)}>
                      Remove it
                    </button>
                  </>
                )}
                {actions}
              </div>
              {isEdited && (
                <PromptFields
                  prompt={prompt}
                  tools={tools}
                  onChange={(changed) => onPrompts(prompts.with(index, changed))}
                />
              )}
            </PromptRow>
          );
        })}
      </ul>
      <Pager paging={paging} noun="prompts" />
      <form className="new-prompt" onSubmit={add}>
        <input
          aria-label="New prompt"
          placeholder={
            isFull ? `A suite holds at most ${limits.prompts} prompts` : 'Try a prompt of your own'
          }
          disabled={isFull}
          value={newText}
          onChange={({ target }) => setNewText(target.value)}
        />
        <button type="submit" className="button small" disabled={isFull}>
          Add prompt
        </button>
      </form>
    </>
  );
}
