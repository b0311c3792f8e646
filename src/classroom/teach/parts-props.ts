import type { Item } from '../assignment/assignment.ts';
import type { Library } from '../assignment/library.ts';
import type { LabDraft } from './saved.ts';

export interface PartsProps {
  items: Item[];
  onChange(items: Item[]): void;
  library: Library;
  /** The instructor's own. */
  labs: LabDraft[];
}
