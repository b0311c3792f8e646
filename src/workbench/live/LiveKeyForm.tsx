import { type ReactElement, type SubmitEvent, useState } from 'react';
import { apiUrl } from '../../site.ts';
import { setLiveKey, useLiveKey } from './key-store.ts';

/** Asks for the API key, or says where it is kept and offers to forget it. */
export function LiveKeyForm(): ReactElement {
  const { apiKey, remembered } = useLiveKey();
  const [typed, setTyped] = useState('');
  const [remember, setRemember] = useState(false);

  if (apiKey) {
    return (
      <p className="row spread small">
        <span className="muted">
          {remembered
            ? 'Your key is remembered in this browser.'
            : 'Your key is held until you leave this page.'}
        </span>
        <button type="button" className="button small quiet" onClick={() => setLiveKey('', false)}>
          Forget the key
        </button>
      </p>
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setLiveKey(typed.trim(), remember);
    setTyped('');
  }

  return (
    <form className="stack tight" onSubmit={submit}>
      <label className="field">
        <span>API key</span>
        {/* It has no name, so that no submission can put it in an address. */}
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          title="A key has no spaces or accented letters."
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <p className="muted small">
        It goes to {new URL(apiUrl).host} only, and never into a link, an export or a trace.
      </p>
      <div className="row spread">
        <label className="check small">
          <input type="checkbox" checked={remember} onChange={({ target }) => setRemember(target.checked)} />
          Remember it in this browser, unencrypted
        </label>
        <button type="submit" className="button primary small">
          Use this key
        </button>
      </div>
    </form>
  );
}
