import { InputError } from '../../../sandbox/input-error.ts';
import { quote } from '../../../sandbox/tools/wording.ts';

/** Reads 7.5 or 7,5. `where` starts the error message, as in "Row 3". */
export function readPoints(text: string, where: string): number {
  const figure = text.trim();
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(figure)) {
    const [whole, decimal] = [figure.replace(/[.,]/, ''), figure.replace(',', '.')];
    throw new InputError(
      `${where}: ${quote(figure)} could mean ${whole} or ${decimal}. Write it with no thousands separator and two decimals at most.`,
    );
  }
  if (/^\+?(\d{1,9}([.,]\d*)?|[.,]\d+)$/.test(figure)) return Number(figure.replace(',', '.'));
  throw new InputError(`${where}: ${quote(figure)} is not a number of points. Write it like 7 or 7.5.`);
}

/** A slip such as 75 for 7.5 would otherwise go straight into the gradebook. */
export function readTotal(text: string, where: string, possible: number): number {
  const points = readPoints(text, where);
  if (points > possible)
    throw new InputError(`${where}: ${points} is more than the ${possible} points possible.`);
  return points;
}
