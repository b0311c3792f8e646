import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { formatCost } from '../../../sandbox/run/cost.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { Bar } from '../../components/Bar.tsx';
import { lessonHref } from '../../site.ts';
import { JobStatus } from '../engine/JobStatus.tsx';
import { useJob } from '../engine/use-job.ts';
import { Pager, pageOf, usePaging } from '../parts/Pager.tsx';
import type { DefinitionCost } from './definition-cost.ts';
import './cost.css';

interface Props {
  workspace: Workspace;
  /** The workspace before the last edit. */
  previous?: Workspace;
  onReveal(tool: string): void;
}

function CacheLayers({ layers, lost }: DefinitionCost): ReactElement | null {
  if (!layers) return null;
  return (
    <div className="stack tight">
      <p className="field-title">
        {lost ? 'What your last edit does to a prompt cache' : 'Layers of a prompt cache'}
      </p>
      <ol className="plain cache-layers" aria-label="Cache layers">
        {Object.entries(layers).map(([layer, tokens]) => {
          const isLost = lost?.some((name) => name === layer);
          return (
            <li key={layer} className={`notice ${!lost ? '' : isLost ? 'bad' : 'good'}`}>
              <span className="mono">{layer}</span>{' '}
              {lost && <strong>{isLost ? 'invalidated' : 'kept'}</strong>}{' '}
              <span className="muted">{counted(tokens, 'token')}</span>
            </li>
          );
        })}
      </ol>
      <p className="muted small">
        A cache is a prefix, so a change loses its own layer and all that follow. The last includes the
        instructions that the API adds to any request with tools.{' '}
        <a href={lessonHref('large-catalogues#caching')}>How caching works</a>
      </p>
    </div>
  );
}

export default function CostView({ workspace, previous, onReveal }: Props): ReactElement {
  const job = useJob('definitionCost', { workspace, previous });
  const paging = usePaging(job.output?.tools.length ?? 0, 12);
  if (!job.output) return <JobStatus job={job} />;
  const { tools, total, dollarsPerThousandRequests: dollars } = job.output;
  return (
    <>
      <p className="headline" role="status">
        <strong>{counted(total, 'token')}</strong> of definitions in every request
      </p>
      <JobStatus job={job} />
      <p className="muted small">
        Estimated from the length of the text.
        {dollars !== undefined &&
          ` Uncached, that is ${formatCost(dollars)} for a thousand requests to ${workspace.model}.`}
      </p>
      <ul className="plain shares" aria-label="Tokens by tool">
        {pageOf(tools, paging).map(({ name, tokens, isDeferred }, index) => (
          <li key={index}>
            <span>
              <button type="button" className="link-button mono" onClick={() => onReveal(name)}>
                {name || 'unnamed'}
              </button>{' '}
              {isDeferred && <span className="badge">deferred</span>}
            </span>
            <Bar share={tokens / (tools[0]?.tokens ?? 1)} tone={isDeferred ? 'rival' : 'accent'} />
            <span>{tokens.toLocaleString('en-GB')}</span>
          </li>
        ))}
      </ul>
      <Pager paging={paging} noun="definitions" />
      <CacheLayers {...job.output} />
    </>
  );
}
