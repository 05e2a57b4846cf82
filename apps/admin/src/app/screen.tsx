import { Component, type ReactNode } from 'react';
import { Failure } from '../common/states';

interface Props {
  /** A failure is forgotten when this changes. */
  readonly resetKey: string;
  readonly children: ReactNode;
}

interface State {
  readonly error: Error | null;
  readonly resetKey?: string;
}

/** Shows why a screen failed. After an upgrade its old code is gone, hence the reload. */
export class Screen extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { error: null, resetKey };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error) return <Failure error={error} retry={() => location.reload()} />;
    return this.props.children;
  }
}
