import { TaskFailure, type Agent, type Consultation, type Standalone } from '#engine';
import type { Caller } from '#event-log';
import { ModelFault } from '#models';

/** Someone is waiting, and the usual five minutes are for writing a section. */
const PATIENCE_SECONDS = 60;

export interface Probed {
  readonly durationMs: number;
  readonly streamId: string;
  readonly error: { code: string; message: string } | null;
}

export interface Probe {
  readonly caller: Caller;
  readonly agent: Agent;
  /** Asks the endpoint that confidential tasks get. */
  readonly internal?: boolean;
  ask(consultation: Consultation): Promise<unknown>;
}

/** With no retries, and on a new stream, so that no logged reply can answer for the endpoint. */
export async function runProbe(standalone: Standalone, probe: Probe): Promise<Probed> {
  const [patience, began] = [new AbortController(), performance.now()];
  const late = new ModelFault('timeout', `The model gave no reply within ${PATIENCE_SECONDS} s.`);
  const asked = standalone.open(
    probe.caller,
    [probe.agent],
    { maxRetries: 0, signal: patience.signal },
    probe.internal ? 'it is a test of the internal endpoint' : null,
  );
  const deadline = setTimeout(() => patience.abort(late), PATIENCE_SECONDS * 1000);
  let error: Probed['error'] = null;
  try {
    await probe.ask(asked);
  } catch (reason) {
    if (!(reason instanceof TaskFailure)) throw reason;
    error = { code: reason.code, message: reason.message };
  } finally {
    clearTimeout(deadline);
    await asked.finish();
  }
  return { durationMs: Math.round(performance.now() - began), streamId: asked.streamId, error };
}
