import type { JsonPath } from './json.ts';

export type RefusalCode =
  | 'field'
  | 'name'
  | 'duplicate'
  | 'root-type'
  | 'root-union'
  | 'schema'
  | 'property'
  | 'example'
  | 'strict-open'
  | 'strict-bounds'
  | 'strict-keyword'
  | 'strict-count'
  | 'strict-programmatic'
  | 'all-deferred'
  | 'deferred-cache';

/** One reason for which the Messages API answers 400 to a list of tools. */
export interface Refusal {
  code: RefusalCode;
  /** What the API says. Where its wording is not published, this follows its style. */
  message: string;
  /** The particular cause, in plain words. */
  detail: string;
  /** Absent when the list as a whole is at fault. */
  toolIndex?: number;
  tool?: string;
  /** The place within the tool. */
  at: JsonPath;
}
