import { callsIn, textIn } from '../run/calls.ts';
import type { Exchange } from '../run/client.ts';
import { type RequestBody, requestBody } from '../run/request-body.ts';
import { workspaceSchema } from '../workspace.ts';
import { deliver } from './delivery.ts';
import type { Outcome, ToolResult } from './schema.ts';

const CALL_ID = 'toolu_first_call';

const escalation = {
  name: 'escalate_to_human',
  description: 'Passes the conversation to a member of staff, for work that you are unable to do yourself.',
  input_schema: { type: 'object', properties: { reason: { type: 'string' } }, required: ['reason'] },
};

/** The conversation up to the tool's result. Like the simulated agent, the model learns nothing of the backend. */
export function liveRequest(
  { request, tool, input }: Outcome,
  result: ToolResult,
  model: string,
): RequestBody {
  const properties = Object.fromEntries(Object.keys(input).map((name) => [name, {}]));
  const settings = workspaceSchema.parse({
    model,
    system: 'You are a customer support agent. Use your tools to help the customer.',
    tools: [{ name: tool, input_schema: { type: 'object', properties } }, escalation],
    messages: [
      { role: 'user', content: request },
      { role: 'assistant', content: [{ type: 'tool_use', id: CALL_ID, name: tool, input }] },
      {
        role: 'user',
        content: [
          {
            type: 'tool_result',
            tool_use_id: CALL_ID,
            content: deliver(result).text,
            is_error: result.isError,
          },
        ],
      },
    ],
  });
  return requestBody(settings, '');
}

export interface LiveMove {
  summary: string;
  /** The model's words and calls, or the API's complaint. */
  detail: string;
}

export function liveMove({ input }: Outcome, { response, failure }: Exchange): LiveMove {
  if (failure) return { summary: failure.explanation, detail: failure.message };
  const calls = callsIn(response);
  const lines = [textIn(response), ...calls.map((call) => `${call.tool}(${JSON.stringify(call.input)})`)];
  const detail = lines.filter(Boolean).join('\n\n');
  const [first] = calls;
  if (!first) return { summary: 'Claude replied without another call.', detail };
  if (first.tool === escalation.name) return { summary: 'Claude escalated to a person.', detail };
  const isSame = Object.keys({ ...input, ...first.input }).every(
    (name) => JSON.stringify(input[name]) === JSON.stringify(first.input[name]),
  );
  return {
    summary: isSame ? 'Claude repeated the call.' : 'Claude called again with changed input.',
    detail,
  };
}
