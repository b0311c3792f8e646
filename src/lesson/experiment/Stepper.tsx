import { type ReactElement, Suspense, useEffect, useState } from 'react';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { Html } from '../../components/Html.tsx';
import type { SafeHtml } from '../../content/markdown.ts';
import { panelOf } from '../../workbench/simulators/panels.ts';

interface Props extends Pick<Lab, 'simulator' | 'editable'> {
  steps: { label: string; note: SafeHtml; workspace: Workspace }[];
}

const loading = (
  <p className="muted" role="status">
    Loading the simulator. If it does not appear, check your connection and reload the page.
  </p>
);

/** A simulator's panel, with buttons that put it in each prepared state. Each step keeps its own edits. */
export function Stepper({ simulator, editable, steps }: Props): ReactElement {
  const [position, setPosition] = useState(0);
  const [edited, setEdited] = useState<Record<number, Workspace | undefined>>({});
  // Rendered at build, the panel would weigh on the HTML of a lesson before anyone had opened it.
  const [isInBrowser, setIsInBrowser] = useState(false);
  useEffect(() => setIsInBrowser(true), []);

  const Panel = panelOf(simulator);
  const step = steps[position];
  if (!isInBrowser || !Panel || !step) return loading;

  const edit = (workspace?: Workspace): void => setEdited({ ...edited, [position]: workspace });
  return (
    <div className="stack">
      <fieldset className="row">
        <legend className="visually-hidden">Steps of the experiment</legend>
        {steps.map(({ label }, index) => (
          <button
            key={label}
            type="button"
            className="button small"
            aria-pressed={index === position}
            onClick={() => setPosition(index)}
          >
            {index + 1}. {label}
          </button>
        ))}
        <button
          type="button"
          className="button small quiet"
          disabled={!edited[position]}
          onClick={() => edit()}
        >
          Undo my edits
        </button>
      </fieldset>
      <div className="notice accent" role="status">
        <Html html={step.note} />
      </div>
      <Suspense fallback={loading}>
        <Panel workspace={edited[position] ?? step.workspace} onChange={edit} editable={editable} />
      </Suspense>
    </div>
  );
}
