import type { ReactElement } from 'react';
import { Icon, type IconName } from '../parts/Icon.tsx';
import type { Verdict } from './verdicts.ts';
import './outcomes.css';

const marks: Record<Verdict, [icon: IconName, tone: string, text: string]> = {
  right: ['tick', 'good', 'As expected'],
  close: ['level', 'warn', 'As expected, but too close to call'],
  wrong: ['cross', 'bad', 'Not as expected'],
  failed: ['cross', 'bad', 'Failed'],
  unscored: ['dash', '', 'Not scored'],
};

export function VerdictMark({ verdict }: { verdict: Verdict }): ReactElement {
  const [icon, tone, text] = marks[verdict];
  return (
    <span className={`badge verdict-mark ${tone}`} title={text}>
      <Icon name={icon} />
      <span className="visually-hidden">{text}: </span>
    </span>
  );
}
