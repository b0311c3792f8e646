import { InputError, messageOf } from '../../input-error.ts';
import { isObject, type JsonObject } from '../../tools/json.ts';
import { parseText } from '../../tools/parse-text.ts';

/** An object that a learner typed. Blank text is an empty one. `what` starts the error message. */
export function readObject(text: string, what: string): JsonObject {
  if (text.trim() === '') return {};
  try {
    const { value } = parseText(text);
    if (isObject(value)) return value;
    throw new InputError('Write one JSON object, in braces.');
  } catch (error) {
    throw new InputError(`${what} cannot be read. ${messageOf(error)}`);
  }
}
