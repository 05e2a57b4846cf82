/** The one gate that every pipeline ends with, and the only one whose approval publishes. */
export const PUBLISH = 'publish';

/** Opened by the engine, in any pipeline, when the next call would exceed the task's token cap. */
export const BUDGET = 'budget';

/** Opened when a delivery may or may not have gone out. Only a person can find out which. */
export const DELIVERY_UNKNOWN = 'delivery_unknown';

/** Opened for a channel that a person publishes to by hand. Its approval records the URL. */
export const MANUAL_DELIVERY = 'manual_delivery';

export const isDeliveryGate = (kind: string | undefined): boolean =>
  kind === DELIVERY_UNKNOWN || kind === MANUAL_DELIVERY;
