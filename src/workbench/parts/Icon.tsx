import type { ReactElement } from 'react';
import './parts.css';

const paths = {
  tick: 'M3.5 8.5l3 3 6-7',
  cross: 'M4 4l8 8M12 4l-8 8',
  level: 'M3.5 6h9M3.5 10h9',
  dash: 'M5 8h6',
  chevron: 'M6 3.5L10.5 8 6 12.5',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3',
};

export type IconName = keyof typeof paths;

/** Decoration only: say the same thing in text. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
