import type { ReactElement } from 'react';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { PanelProps } from '../../workbench/simulators/panel-props.ts';
import { panelOf } from '../../workbench/simulators/panels.ts';

export default function Simulator({
  name,
  ...props
}: PanelProps & { name: Lab['simulator'] }): ReactElement | undefined {
  const Panel = panelOf(name);
  return Panel && <Panel {...props} />;
}
