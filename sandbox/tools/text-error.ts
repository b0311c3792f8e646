import { InputError } from '../input-error.ts';

/** Text that cannot be read, with the place: `offset` counts from 0, `line` and `column` from 1. */
export class TextError extends InputError {
  readonly offset: number;
  readonly line: number;
  readonly column: number;

  constructor(text: string, offset: number, cause: string) {
    const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
    const column = (lines.at(-1) ?? '').replace(/^\uFEFF/, '').length + 1;
    super(`Line ${lines.length}, column ${column}: ${cause}`);
    this.offset = offset;
    this.line = lines.length;
    this.column = column;
  }
}

/** Reports a fault at an offset within the part of a text that is being read. */
export type Fail = (offset: number, cause: string) => never;
