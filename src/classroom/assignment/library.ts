import type { QuestionSummary } from '../../study/catalogue.ts';
import type { Item } from './assignment.ts';

/** Something that can be assigned, without its text. */
export interface Listing {
  kind: Item['kind'];
  id: string;
  /** Plain text. A question's is the start of its stem. */
  title: string;
  summary: string;
  task?: string;
  minutes: number;
  /** Its version today. */
  stamp: string;
  keyStamp?: string;
}

/** What the build offers to instructors, as data/classroom.json. */
export interface Library {
  /** Changes with the code that grades. */
  engine: string;
  tasks: { id: string; title: string }[];
  listings: Listing[];
  questions: QuestionSummary[];
}

/** Reads a file that the build wrote under data/, by its name without `.json`. */
export type ReadData = <T>(name: string) => Promise<T>;
