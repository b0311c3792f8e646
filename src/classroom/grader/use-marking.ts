import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { runJob } from '../../workbench/engine/client.ts';
import { labPartsOf, type Materials } from '../assignment/materials.ts';
import { collect, type Source } from '../grading/collect.ts';
import { createMarker, type Marked } from '../grading/mark.ts';
import type { MarkedClass } from '../grading/results.ts';
import { gradeInWorker } from '../ui/grade-in-worker.ts';
import { readyEncoder } from '../ui/ready-encoder.ts';

export interface Marking {
  progress?: { done: number; total: number };
  markedClass?: MarkedClass;
  problem?: string;
}

/** A grade made without the encoder would be provisional, so its failure stops the run. */
async function prepare({ parts }: Materials): Promise<void> {
  const labs = labPartsOf(parts).map(({ lab }) => lab);
  if (labs.length > 0 && (await runJob('vetLabs', { labs })).needsEncoder) await readyEncoder();
}

/** Grades the sources in the worker. When more are added, repairs that were graded before are not graded again. */
export function useMarking(materials: Materials, sources: Source[]): Marking {
  const mark = useMemo(() => createMarker(materials.parts, gradeInWorker), [materials]);
  const [state, setState] = useState<Marking & { sources?: Source[] }>({});

  useEffect(() => {
    if (sources.length === 0) return;
    let isCurrent = true;
    const show = (marking: Marking): void => void (isCurrent && setState({ ...marking, sources }));

    async function markAll(): Promise<void> {
      const { received, setAside } = await collect(sources, materials.assignment);
      if (received.length > 0) await prepare(materials);
      const marked: Marked[] = [];
      for (const file of received) {
        if (!isCurrent) return;
        show({ progress: { done: marked.length, total: received.length } });
        marked.push(await mark(file));
      }
      show({ markedClass: { materials, marked, setAside } });
    }

    markAll().catch((error) => show({ problem: messageOf(error) }));
    return () => {
      isCurrent = false;
    };
  }, [materials, mark, sources]);

  if (sources.length === 0) return {};
  return state.sources === sources ? state : { progress: { done: 0, total: 0 } };
}
