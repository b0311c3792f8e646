import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';

/** Keeps the controls around a view usable when the view cannot be drawn, so that saved work is still in reach. */
export class CrashGuard extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <p className="notice bad row spread" role="alert">
        <span>
          This view could not be shown, but your work is unchanged. If you are offline, reconnect and reload.
          The cause: {this.state.cause}
        </span>
        <button type="button" className="button small" onClick={() => this.setState({ cause: undefined })}>
          Try again
        </button>
      </p>
    );
  }
}
