import { Component, type ReactNode } from 'react';

/** Keeps the rest of the lab, and the way to start again, on screen when a simulator cannot be drawn. */
export class PanelBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <p className="notice warn" role="alert">
        The simulator could not be shown. Check your connection and reload the page. If that does not help,
        your saved repair no longer fits this lab: start again.
      </p>
    );
  }
}
