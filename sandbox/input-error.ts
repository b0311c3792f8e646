/** Input that cannot be used. Its message is for the person who supplied it: the cause, then the repair. */
export class InputError extends Error {
  override name = 'InputError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
