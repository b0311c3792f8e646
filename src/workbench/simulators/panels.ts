import { type ComponentType, lazy } from 'react';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { PanelProps } from './panel-props.ts';

type Panel = ComponentType<PanelProps>;

const loaders = import.meta.glob<{ default: Panel }>('./*/Panel.tsx');
const panels = new Map(Object.entries(loaders).map(([path, load]) => [path.split('/')[1], lazy(load)]));

/** A simulator's panel, loaded when first rendered. With no `Suspense` around it, the build waits for it. */
export const panelOf = (simulator: Lab['simulator']): Panel | undefined => panels.get(simulator);
