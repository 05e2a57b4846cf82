import { DeciderCommandHandler, isExpectedVersionConflictError } from '@event-driven-io/emmett';
import type { Command, Decider } from '@event-driven-io/emmett';
import { Refusal } from '#errors';
import { EmmettStore } from './emmett-store.js';
import type { EventLog } from './event-log.js';
import type { NewEvent, Origin } from './events.js';
import { sharesKey } from './origin.js';

const OPTIMISTIC_TRIES = { retries: 2, minTimeout: 1, factor: 2, randomize: true };

/** The aggregate's state, and how far an earlier command with the same key got. */
interface Tracked<State> {
  state: State;
  version: number;
  earlier?: { commandId: string; version: number };
}

/**
 * Folds the stream, each event with its actor, decides, and appends at the version that was read.
 * Resolves to the stream's version just after the command, also when it is a repeat.
 */
export async function handleCommand<State, C extends Command, E extends NewEvent>(
  log: EventLog,
  decider: Decider<State, C, E>,
  streamId: string,
  command: C,
  origin: Origin,
): Promise<number> {
  const initialState = (): Tracked<State> => ({ state: decider.initialState(), version: 0 });
  const track = (tracked: Tracked<State>, event: E, by?: Origin): Tracked<State> => {
    const { actor = origin.actor, commandId = '' } = by ?? {};
    tracked.state = decider.evolve(tracked.state, { ...event, actor });
    tracked.version++;
    if (sharesKey(origin.commandId, commandId)) {
      tracked.earlier = { commandId, version: tracked.version };
    }
    return tracked;
  };
  const decide = (_: C, { state, earlier }: Tracked<State>): E[] => {
    if (!earlier) return [decider.decide(command, state)].flat() as E[];
    if (earlier.commandId === origin.commandId) return [];
    throw new Refusal('key_reused', 'This Idempotency-Key was already used for another request.');
  };

  const evolve = (tracked: Tracked<State>, event: E & { metadata?: Origin }): Tracked<State> =>
    track(tracked, event, event.metadata);

  // The append proves that what this process remembers was current, which spares the read. Nothing
  // would prove a refusal or a repeat, so those are decided again from the database.
  const decideOrPass = (_: C, tracked: Tracked<State>): E[] => {
    try {
      return decide(command, tracked);
    } catch {
      return [];
    }
  };
  const remembering = new EmmettStore(log, origin, async (id) => log.remembered(id));
  const guess = await DeciderCommandHandler<Tracked<State>, C, E>({
    decide: decideOrPass,
    initialState,
    evolve,
  })(remembering, streamId, command).catch(passConflict);
  if (guess?.newEvents.length) return guess.newState.version;

  const result = await DeciderCommandHandler<Tracked<State>, C, E>({
    decide,
    initialState,
    evolve,
    retry: { ...OPTIMISTIC_TRIES, shouldRetryError: isExpectedVersionConflictError },
  })(new EmmettStore(log, origin), streamId, command).catch(passConflict);
  if (result) return result.newState.earlier?.version ?? result.newState.version;

  // A stream that is appended to without pause would win every race against a person.
  let tracked = initialState();
  const version = await log.appendUnderLock<E>(
    streamId,
    (events) => {
      tracked = events.reduce((sum, event) => track(sum, event, event), initialState());
      return decide(command, tracked);
    },
    origin,
  );
  return tracked.earlier?.version ?? version;
}

function passConflict(error: unknown): undefined {
  if (!isExpectedVersionConflictError(error)) throw error;
}
