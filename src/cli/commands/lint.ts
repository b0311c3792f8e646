import { parseArgs } from 'node:util';
import { InputError } from '../../../sandbox/input-error.ts';
import { scorecard } from '../../../sandbox/tools/lint/scorecard.ts';
import { lint } from '../../../sandbox/tools/lint.ts';
import { readTools } from '../../../sandbox/tools/read.ts';
import { lintReport } from '../lint-report.ts';
import { printable } from '../printable.ts';
import { readText } from '../read-file.ts';

export const usage = `Usage: toolwright lint FILE [--json]

Reviews Anthropic, MCP or OpenAI tool definitions, in JSON or YAML. A FILE of - is standard input.

  --json  Print {tools, findings, scorecard, notes}

Exit status: 0 if the API would accept the tools, 1 if it would refuse them, 2 if FILE cannot be read.`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [file] = positionals;
  if (file === undefined || positionals.length > 1)
    throw new InputError(`Give exactly one file.\n\n${usage}`);

  const { tools, settings, notes } = readTools(await readText(file));
  const findings = lint({ tools, system: settings.system });
  for (const note of notes) console.error(printable(`Note: ${note}`));
  console.log(
    values.json
      ? JSON.stringify({ tools, findings, scorecard: scorecard(findings, tools.length), notes }, null, 2)
      : lintReport(findings, tools.length),
  );
  return findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}
