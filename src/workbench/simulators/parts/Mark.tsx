import type { ReactElement } from 'react';
import { Icon } from '../../parts/Icon.tsx';
import './mark.css';

export function Mark({ met }: { met: boolean }): ReactElement {
  return (
    <span className={`outcome-mark ${met ? 'good' : 'bad'}`}>
      <Icon name={met ? 'tick' : 'cross'} />
      <span className="visually-hidden">{met ? 'Right: ' : 'Wrong: '}</span>
    </span>
  );
}
