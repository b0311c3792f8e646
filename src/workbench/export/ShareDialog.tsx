import { type ReactElement, useEffect, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import type { SandboxDocument } from '../document/formats.ts';
import { shareLink } from '../document/opening.ts';
import { CopyButton } from '../parts/CopyButton.tsx';
import { Dialog } from '../parts/Dialog.tsx';

/** Chat and mail programs may cut a longer link short. */
const COMFORTABLE_LENGTH = 8000;

export default function ShareDialog({
  document,
  onClose,
}: {
  document: SandboxDocument;
  onClose(): void;
}): ReactElement {
  const [{ link, problem }, setResult] = useState<{ link?: string; problem?: string }>({});

  useEffect(() => {
    shareLink(document).then(
      (made) => setResult({ link: made }),
      (error) => setResult({ problem: messageOf(error) }),
    );
  }, [document]);

  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        The link holds a copy of your tools, prompts and settings, so anyone who has it can read them. It
        holds no key, and nothing is uploaded.
      </p>
      {link && (
        <>
          <input
            className="mono"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <p className="row">
            <CopyButton text={link}>Copy the link</CopyButton>
          </p>
        </>
      )}
      {(problem || (link && link.length > COMFORTABLE_LENGTH)) && (
        <p className="notice warn" role="status">
          {problem ??
            `This link is ${link?.length.toLocaleString('en-GB')} characters long, and some programs will cut it short.`}{' '}
          You can send a file instead: choose Export, then Workspace.
        </p>
      )}
    </Dialog>
  );
}
