import { InputError } from '../../input-error.ts';
import { assertSize } from '../../read-json.ts';

export type Environment = ReadonlyMap<string, string>;

const ASSIGNMENT = /^(?:export +)?([A-Za-z_]\w*)=(.*)$/;
const unquoted = (value: string): string => value.replace(/^(["'])(.*)\1$/, '$2');

/** Reads `NAME=value` lines. `whose` starts the error message, as in "Your environment". */
export function readEnvironment(text: string, whose: string): Environment {
  assertSize(text.length, whose);
  const environment = new Map<string, string>();
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (line === '' || line.startsWith('#')) continue;
    const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined) {
      throw new InputError(`${whose}, line ${index + 1}: write NAME=value, with no spaces around the sign.`);
    }
    environment.set(name, unquoted(value));
  }
  return environment;
}
