import { type ReactElement, useState } from 'react';
import type { LiveMove } from '../../../../sandbox/errors/live.ts';
import type { Outcome, ToolResult } from '../../../../sandbox/errors/schema.ts';
import { messageOf } from '../../../../sandbox/input-error.ts';
import { apiUrl } from '../../../site.ts';
import { useLiveKey } from '../../live/key-store.ts';
import { LiveKeyForm } from '../../live/LiveKeyForm.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';

interface Props {
  outcome: Outcome;
  result: ToolResult;
  model: string;
}

async function askClaude({ outcome, result, model }: Props, apiKey: string): Promise<LiveMove> {
  try {
    const { createClient } = await import('../../../../sandbox/run/client.ts');
    const { liveMove, liveRequest } = await import('../../../../sandbox/errors/live.ts');
    const client = createClient({ mode: 'live', apiKey, baseURL: apiUrl });
    return liveMove(outcome, await client.send(liveRequest(outcome, result, model)));
  } catch (error) {
    return { summary: 'The request could not be sent.', detail: messageOf(error) };
  }
}

export function LiveComparison(props: Props): ReactElement {
  const { apiKey } = useLiveKey();
  const [isWaiting, setWaiting] = useState(false);
  const [answer, setAnswer] = useState<LiveMove & { askedAbout: string }>();
  const result = JSON.stringify(props.result);

  async function ask(): Promise<void> {
    setWaiting(true);
    setAnswer({ ...(await askClaude(props, apiKey)), askedAbout: result });
    setWaiting(false);
  }

  return (
    <details>
      <summary>Compare with Claude</summary>
      <div className="stack tight">
        <p className="muted small">
          Sends this conversation to <code>{props.model}</code> as one short request, billed to your key. It
          never changes a grade.
        </p>
        <LiveKeyForm />
        {apiKey && (
          <p>
            <SmallButton disabled={isWaiting} onClick={ask}>
              {isWaiting ? 'Waiting for Claude…' : 'Send this result'}
            </SmallButton>
          </p>
        )}
        <div role="status" className="stack tight">
          {answer && (
            <>
              <p className="small">
                <b>{answer.summary}</b> {answer.askedAbout !== result && 'You have changed the result since.'}
              </p>
              <pre>{answer.detail}</pre>
            </>
          )}
        </div>
      </div>
    </details>
  );
}
