import type { ReactElement } from 'react';
import { percent } from '../../components/format.ts';
import { encoderDownload, encoderState } from '../../workbench/engine/client.ts';
import { useStore } from '../../workbench/store.ts';

export function EncoderProgress(): ReactElement | null {
  const share = useStore(encoderDownload);
  if (useStore(encoderState).status !== 'loading') return null;
  return (
    <label className="stack tight small">
      Loading the sentence encoder: {percent(share)}
      <progress className="class-progress" value={share} />
    </label>
  );
}
