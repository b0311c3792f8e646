import { InputError } from '../../input-error.ts';
import { assertSize } from '../../read-json.ts';

export type Environment = ReadonlyMap<string, string>;

const ASSIGNMENT = /^(?:export +)?([A-Za-z_]\w*)=(.*)$/;
/** The text inside quotes, or else the text up to a comment. */
const assigned = (written: string): string =>
  /^(["'])(.*?)\1(?:\s+#|$)/.exec(written)?.[2] ?? written.replace(/\s#.*/, '').trim();

/** Reads `NAME=value` lines. `whose` starts the error message, as in "Your environment". */
export function readEnvironment(text: string, whose: string): Environment {
  assertSize(text.length, whose);
  const environment = new Map<string, string>();
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim();
    if (line === '' || line.startsWith('#')) continue;
    const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined) {
      throw new InputError(`${whose}, line ${index + 1}: write NAME=value, with no spaces around the sign.`);
    }
    environment.set(name, assigned(value));
  }
  return environment;
}
