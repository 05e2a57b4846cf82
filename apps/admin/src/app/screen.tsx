import { Box } from '@mantine/core';
import { Component, Suspense, type ReactNode } from 'react';
import { Failure, Loading } from '../common/states';

interface Props {
  /** A failure is forgotten when this changes. */
  readonly resetKey: string;
  readonly children: ReactNode;
}

interface State {
  readonly error: Error | null;
  readonly resetKey?: string;
}

/** Shows a screen once its code has arrived. After an upgrade the old code is gone, hence the reload. */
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
    const fallback = (
      <Box p="xl">
        <Loading />
      </Box>
    );
    return <Suspense fallback={fallback}>{this.props.children}</Suspense>;
  }
}
