import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { failureOf } from '@shared/failure';
import { Button } from './Button';
import { EmptyState } from './states';

interface Props {
  name: string;
  children: ReactNode;
  onError?: () => void;
}

/** Keeps a fault in one part of the window from blanking the rest. */
export class ErrorBoundary extends Component<Props, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: failureOf(error).message };
  }

  override componentDidCatch(error: unknown) {
    reportError(error);
    this.props.onError?.();
  }

  override render() {
    if (this.state.message === undefined) return this.props.children;
    return (
      <EmptyState
        icon={TriangleAlert}
        title={`${this.props.name} ran into a problem`}
        actions={<Button onClick={() => this.setState({ message: undefined })}>Try again</Button>}
      >
        {this.state.message}
      </EmptyState>
    );
  }
}
