export const keyOf = (options: { id: string; correct: boolean }[]): string[] =>
  options.filter(({ correct }) => correct).map(({ id }) => id);

/** All or nothing, by option id. */
export const isCorrect = (key: string[], chosen: string[]): boolean =>
  key.every((id) => chosen.includes(id)) && chosen.every((id) => key.includes(id));
