import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import type { SandboxDocument } from './formats.ts';
import { type History, record, redo, startHistory, undo } from './history.ts';
import { save } from './library.ts';
import { isShareLink, type Opening, openingAt } from './opening.ts';

interface Session extends Pick<Opening, 'id' | 'note'> {
  history: History<SandboxDocument>;
  /** Counts the documents opened, so that views can start afresh with each. */
  number: number;
}

export interface OpenDocument extends Session {
  document: SandboxDocument;
  /** False until the address and storage have been read. */
  isReady: boolean;
  /** Why the address could not be opened. */
  problem?: string;
  edit(changes: Partial<SandboxDocument>): void;
  undo(): void;
  redo(): void;
  /** With `keep`, a copy is saved at once instead of on its first edit. */
  open(opening: Opening, options?: { keep: boolean }): void;
}

export const isInTextField = (): boolean =>
  document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio]), [contenteditable]') ??
  false;

const showInAddress = ({ id, query = location.pathname }: Pick<Opening, 'id' | 'query'>): void =>
  window.history.replaceState(null, '', id ? `?workspace=${id}` : query);

/** The sandbox's open document, with undo and autosave. Nothing is written until it is edited. */
export function useDocument(first: Opening): OpenDocument {
  const [session, setSession] = useState<Session>({
    history: startHistory(first.document),
    note: first.note,
    number: 0,
  });
  const [status, setStatus] = useState<{ isReady: boolean; problem?: string }>({ isReady: false });
  const latest = useRef(session);

  function show(next: Session): void {
    latest.current = next;
    setSession(next);
  }

  function commit(history: Session['history']): void {
    if (history === latest.current.history) return;
    const id = latest.current.id ?? uniqueId();
    if (!latest.current.id) showInAddress({ id });
    show({ ...latest.current, history, id });
    void save(id, history.present);
  }

  function load({ document, id, note }: Opening): void {
    show({ history: startHistory(document), id, note, number: latest.current.number + 1 });
    setStatus({ isReady: true });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: `load` touches only a ref and state setters
  useEffect(() => {
    async function followAddress(): Promise<void> {
      const before = latest.current;
      try {
        const opening = await openingAt(location);
        // Someone who has already begun to type keeps what is on screen.
        if (opening && latest.current === before) load(opening);
        else setStatus({ isReady: true });
      } catch (error) {
        setStatus({ isReady: true, problem: messageOf(error) });
      }
    }
    const followLink = (): unknown => isShareLink(location) && followAddress();
    void followAddress();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, []);

  return {
    ...session,
    ...status,
    document: session.history.present,
    edit(changes) {
      const { history } = latest.current;
      commit(record(history, { ...history.present, ...changes }, isInTextField() ? Date.now() : undefined));
    },
    undo: () => commit(undo(latest.current.history)),
    redo: () => commit(redo(latest.current.history)),
    open(opening, options) {
      load(opening);
      showInAddress(opening);
      if (options?.keep) commit(startHistory(opening.document));
    },
  };
}
