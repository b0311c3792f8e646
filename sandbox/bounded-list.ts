import { z } from './zod.ts';

/** A list that is empty by default, and names its limit when it is too long. `what` is a plural. */
export const boundedList = <Item extends z.ZodType>(
  item: Item,
  max: number,
  what: string,
): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(max, `This simulator holds at most ${max} ${what}.`).default([]);
