import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../../sandbox/input-error.ts';
import { printable } from './printable.ts';

interface Command {
  usage: string;
  run(args: string[]): Promise<number>;
}

const commands = new Map([
  ['serve', 'Serve the site and the mock Messages API'],
  ['lint', 'Review tool definitions'],
  ['import', 'Print the tools of a running MCP server'],
  ['eval', 'Score tool selection on a file of cases'],
  ['check', 'Grade one lab'],
  ['grade', 'Re-grade a class’s submissions'],
  ['export', 'Export questions, or an assignment as SCORM'],
]);

const overview = [
  'Usage: toolwright COMMAND [options]\n',
  ...[...commands].map(([name, summary]) => `  ${name.padEnd(8)}${summary}`),
  '\nRun toolwright COMMAND --help for its options.',
].join('\n');

const isHelp = (argument: string): boolean => ['--help', '-h'].includes(argument);
const isBadCall = (error: unknown): error is Error =>
  error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');

function print(text: string): number {
  console.log(text);
  return 0;
}

function refuse(message: string): number {
  console.error(message);
  return 2;
}

async function main([name = '', ...args]: string[]): Promise<number> {
  if (isHelp(name) || name === 'help') return print(overview);
  if (name === '--version') return print(manifest.version);
  if (!commands.has(name)) return refuse(name ? `There is no command "${name}".\n\n${overview}` : overview);

  const command: Command = await import(`./commands/${name}.ts`);
  const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (ownArgs.some(isHelp)) return print(command.usage);
  try {
    return await command.run(args);
  } catch (error) {
    if (isBadCall(error)) return refuse(`${error.message}\n\n${command.usage}`);
    throw error;
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  // Exit status 1 means findings or a failed lab, so nothing else may end with it.
  console.error(error instanceof InputError ? error.message.split('\n').map(printable).join('\n') : error);
  return 2;
});
