import type { ReactElement } from 'react';
import type { Finding } from '../../../../sandbox/labs/tally.ts';
import { Mark } from './Mark.tsx';

export function Verdict({ met, text }: Finding): ReactElement {
  return (
    <p className={`notice ${met ? 'good' : 'bad'}`} role="status">
      <Mark met={met} />
      {text}
    </p>
  );
}
