import type { ReactElement } from 'react';
import type { Part } from '../assignment/materials.ts';
import { Tick, ticked } from '../ui/Field.tsx';
import type { ResultsProps } from './results-props.ts';

/** Lets an instructor drop a part that turned out to be unfair. */
export function Counts({ results, adjust, part }: ResultsProps & { part: Part }): ReactElement {
  return (
    <Tick
      checked={results.parts.includes(part)}
      onChange={(counts) => adjust((now) => ({ ...now, leftOut: ticked(now.leftOut, part.key, !counts) }))}
    >
      <span className="small">{part.label} counts towards the total</span>
    </Tick>
  );
}
