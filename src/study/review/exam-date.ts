export const DAY = 86_400_000;

/** The start of the exam's day in the learner's time zone; infinitely far off when no date is set. */
export const examTime = (date: string): number =>
  date ? new Date(`${date}T00:00`).getTime() : Number.POSITIVE_INFINITY;

export const daysUntil = (date: string, now: number): number =>
  Math.round((examTime(date) - new Date(now).setHours(0, 0, 0, 0)) / DAY);
