import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { Loading } from '../../components/Loading.tsx';
import { Problem } from './Problem.tsx';

interface Props<T> {
  /** Runs again when it changes identity, and what it showed starts afresh. */
  load(): Promise<T>;
  children(value: T): ReactNode;
  /** Shown until it has loaded, and so in the HTML. */
  waiting?: ReactNode;
  /** Follows the reason for a failure, and says what to do next. */
  otherwise?: ReactNode;
}

export function Loaded<T>({ load, children, waiting, otherwise }: Props<T>): ReactNode {
  const [state, setState] = useState<{ load: unknown } & ({ value: T } | { problem: string })>();

  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ load, value }),
      (error) => isCurrent && setState({ load, problem: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load]);

  if (state?.load !== load) return waiting ?? <Loading hasFailed={false} />;
  if ('value' in state) return children(state.value);
  return (
    <div className="stack">
      <Problem text={state.problem} />
      {otherwise}
    </div>
  );
}
