import type { ReactElement } from 'react';
import { percent } from '../../components/format.ts';
import { DOWNLOAD_BYTES } from '../../encoder/model.ts';
import { href } from '../../site.ts';
import { useStore } from '../store.ts';
import { downloadEncoder, encoderDownload } from './client.ts';
import { useEncoder } from './use-encoder.ts';
import './engine.css';

const size = `${Math.round(DOWNLOAD_BYTES / 1e6)} MB`;

/** Labels results as simulated, and shows the encoder's download or asks before it. */
export function EncoderStatus(): ReactElement {
  const encoder = useEncoder();
  const share = useStore(encoderDownload);
  return (
    <div className="stack tight" data-encoder={encoder.status}>
      <p className="engine-label">
        {encoder.status === 'loading' ? (
          <label>
            Simulated. Loading the encoder: {percent(share)} of {size}
            <progress value={share} />
          </label>
        ) : (
          <span>
            Simulated, not Claude. <a href={href('reference/mock/')}>How accurate is the mock?</a>
          </span>
        )}
      </p>
      {(encoder.status === 'asking' || encoder.status === 'failed') && (
        <p className="notice warn row spread engine-consent" role="status">
          <span>
            {encoder.status === 'failed' && `${encoder.message} `}
            Until its sentence encoder is downloaded, the mock matches words alone and new results are
            provisional.
          </span>
          <button type="button" className="button small" onClick={downloadEncoder}>
            {encoder.status === 'failed' ? 'Try again' : `Download ${size}`}
          </button>
        </p>
      )}
    </div>
  );
}
