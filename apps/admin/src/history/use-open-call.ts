import { useUrlParam } from '../common/url';

export interface CallPlace {
  readonly kind: 'model' | 'tool';
  readonly seq: number;
}

interface OpenCall {
  readonly call: CallPlace | null;
  readonly open: (call: CallPlace) => void;
  readonly close: () => void;
}

export function useOpenCall(): OpenCall {
  const [value, set] = useUrlParam('call');
  const [, kind, seq] = /^(model|tool)-(\d{1,15})$/.exec(value ?? '') ?? [];
  return {
    call: kind ? { kind: kind as CallPlace['kind'], seq: Number(seq) } : null,
    open: (call) => set(`${call.kind}-${call.seq}`),
    close: () => set(null),
  };
}
