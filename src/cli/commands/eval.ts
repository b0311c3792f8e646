import { parseArgs } from 'node:util';
import { counted } from '../../../sandbox/counted.ts';
import { InputError } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { createClient } from '../../../sandbox/run/client.ts';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { loadEncoder } from '../../encoder/node.ts';
import { casesIn } from '../eval/cases.ts';
import { type EvalSettings, evaluate } from '../eval/evaluate.ts';
import { cheapestModel, describeEstimate, describeUsage, liveClient } from '../eval/live.ts';
import { summarise, textReport } from '../eval/report.ts';
import { readBytes } from '../read-file.ts';

export const usage = `Usage: toolwright eval CASES.jsonl [--live] [--model ID] [--tool-choice auto|any] [--json]

Scores tool selection. Each line is {id, prompt, system?, tools, expected: [names], arguments?},
where an empty "expected" means an answer in text. A file of - is standard input.

  --live         Ask Claude instead of the mock. Reads ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL
  --model        The model; with --live, the cheapest that accepts forced choice by default
  --tool-choice  auto (the default) or any
  --json         Print {mode, model, total, scored, correct, failed, accuracy, arguments,
                 tools, confusion, usage, results}

Exit status: 0 if the run finished, whatever the score; 2 if the file is unusable, the run
stopped early, or no case could be scored.`;

const options = {
  live: { type: 'boolean' },
  model: { type: 'string' },
  'tool-choice': { type: 'string', default: 'auto' },
  json: { type: 'boolean' },
} as const;

/** Reads every line before the first request, so that a fault on the last one costs nothing. */
function countCases(bytes: Uint8Array, file: string): number {
  let total = 0;
  for (const _ of casesIn(bytes)) total++;
  if (total === 0) throw new InputError(`${file} holds no cases. Write one on each line.\n\n${usage}`);
  return total;
}

function progressLine(total: number): (done: number) => void {
  return (done) => {
    if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${done} of ${total}` : '\r\x1b[K');
    else if (done % 500 === 0) console.error(`${done} of ${total}`);
  };
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file] = positionals;
  const toolChoice = values['tool-choice'];
  if (file === undefined || positionals.length > 1)
    throw new InputError(`Give exactly one file.\n\n${usage}`);
  if (toolChoice !== 'auto' && toolChoice !== 'any')
    throw new InputError('--tool-choice must be auto or any.');

  const bytes = await readBytes(file, limits.bulkFileBytes);
  const total = countCases(bytes, file);
  const client = values.live ? liveClient() : createClient({ mode: 'mock', embed: await loadEncoder() });
  const model = values.model ?? (values.live ? await cheapestModel(client) : workspaceSchema.parse({}).model);
  const settings: EvalSettings = { model, toolChoice };
  console.error(
    values.live
      ? describeEstimate(casesIn(bytes), settings)
      : `Running ${counted(total, 'case')} on the mock, which is a simulation and not Claude.`,
  );

  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.once('SIGINT', stop);
  const watch = { signal: interrupt.signal, onProgress: progressLine(total) };
  const { results, usage: tokens, stoppedBy } = await evaluate(casesIn(bytes), client, settings, watch);
  process.off('SIGINT', stop);

  const summary = summarise(results);
  const report = { mode: client.mode, model, total, ...summary, usage: tokens, results };
  console.log(values.json ? JSON.stringify(report, null, 2) : textReport(results));
  if (values.live) console.error(describeUsage(tokens, model));
  const finished = results.length === total && !stoppedBy;
  if (!finished)
    console.error(
      `Stopped after ${results.length} of ${counted(total, 'case')}. ${stoppedBy?.explanation ?? ''}`.trim(),
    );
  else if (summary.failed > 0)
    console.error(`${counted(summary.failed, 'request')} failed and did not count towards the score.`);
  return finished && summary.scored > 0 ? 0 : 2;
}
