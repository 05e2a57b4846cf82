import type { TaskEvent } from '../events.js';
import type { Arrival, DeliveryId } from './events.js';

export const DELIVERY_STATES = [
  'ready',
  'intended',
  'failed',
  'unknown',
  'by_hand',
  'delivered',
  'skipped',
] as const;

export interface Delivery {
  readonly state: (typeof DELIVERY_STATES)[number];
  readonly attempts: number;
  /** The attempts that are known to have published nothing. */
  readonly failures: number;
  readonly notes: Readonly<Record<string, string>>;
  /** Why it failed, is held or was skipped. */
  readonly message: string | null;
  readonly arrival: Arrival | null;
}

export const UNTRIED: Delivery = {
  state: 'ready',
  attempts: 0,
  failures: 0,
  notes: {},
  message: null,
  arrival: null,
};

export const deliveryKey = ({ approvalId, channel }: DeliveryId): string =>
  `${approvalId}/${channel}`;

export type DeliveryStep = Extract<TaskEvent, { data: DeliveryId; type: `delivery/${string}` }>;

export function evolveDeliveries(deliveries: Map<string, Delivery>, event: DeliveryStep): void {
  const key = deliveryKey(event.data);
  const past = deliveries.get(key) ?? UNTRIED;
  // After a takeover two attempts can be under way, and one's failure does not undo the other.
  if (past.state !== 'delivered') deliveries.set(key, { ...past, ...changeOf(past, event) });
}

function changeOf(past: Delivery, { type, data }: DeliveryStep): Partial<Delivery> {
  switch (type) {
    case 'delivery/intent':
      return { state: 'intended', attempts: past.attempts + 1 };
    case 'delivery/progress':
      return { notes: { ...past.notes, ...data.notes } };
    case 'delivery/receipt': {
      const { approvalId: _approvalId, channel: _channel, ...arrival } = data;
      return { state: 'delivered', message: null, arrival };
    }
    case 'delivery/failed': {
      const failures = data.noneOut ? past.attempts : past.failures + (data.mayBeOut ? 0 : 1);
      return { state: data.again ? 'ready' : 'failed', failures, message: data.message };
    }
    case 'delivery/held':
      return { state: data.byHand ? 'by_hand' : 'unknown', message: data.message };
    case 'delivery/released':
      return { ...UNTRIED, attempts: past.attempts, failures: past.attempts };
    case 'delivery/skipped':
      return { state: 'skipped', message: data.reason ?? null };
  }
}

/** Those that failed are due again: all of them, or one channel's. */
export function retryDeliveries(deliveries: Map<string, Delivery>, channel?: string): void {
  for (const [key, past] of deliveries) {
    const isMeant = channel === undefined || key.endsWith(`/${channel}`);
    if (isMeant && past.state === 'failed') deliveries.set(key, { ...past, state: 'ready' });
  }
}
