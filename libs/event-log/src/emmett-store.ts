import {
  assertExpectedVersionMatchesCurrent,
  downcastRecordedMessages,
  upcastRecordedMessages,
} from '@event-driven-io/emmett';
import type * as Emmett from '@event-driven-io/emmett';
import type { EventLog } from './event-log.js';
import type { NewEvent, Origin, Recorded } from './events.js';

export type StoreMetadata = Emmett.ReadEventMetadataWithGlobalPosition & Origin;

/** The log as Emmett's `EventStore`. Everything appended through it has the given origin. */
export class EmmettStore implements Emmett.EventStore<StoreMetadata> {
  constructor(
    private readonly log: EventLog,
    private readonly origin: Origin,
    private readonly read = async (streamId: string): Promise<Recorded[]> => log.read(streamId),
  ) {}

  /** `from` and `to` are stream positions, counted from 1, and both are included. */
  async readStream<E extends Emmett.Event, Stored extends Emmett.Event = E>(
    streamName: string,
    options: Emmett.ReadStreamOptions<bigint, E, Stored> = {},
  ): Promise<Emmett.ReadStreamResult<E, StoreMetadata>> {
    const all = await this.read(streamName);
    const currentStreamVersion = BigInt(all.length);
    assertExpectedVersionMatchesCurrent(currentStreamVersion, options.expectedStreamVersion, 0n);
    const wanted = all
      .slice(Math.max(Number(options.from ?? 1) - 1, 0), Number(options.to ?? all.length))
      .slice(0, Number(options.maxCount ?? all.length))
      .map(toMessage) as unknown as Emmett.ReadEvent<Stored, StoreMetadata>[];
    return {
      currentStreamVersion,
      events: upcastRecordedMessages<E, Stored, StoreMetadata>(wanted, options.schema?.versioning),
      streamExists: all.length > 0,
    };
  }

  async aggregateStream<State, E extends Emmett.Event, Stored extends Emmett.Event = E>(
    streamName: string,
    options: Emmett.AggregateStreamOptions<State, E, StoreMetadata, Stored>,
  ): Promise<Emmett.AggregateStreamResult<State>> {
    const { events, ...stream } = await this.readStream(streamName, options.read);
    const evolve = options.evolve as (state: State, event: E) => State;
    return { ...stream, state: events.reduce<State>(evolve, options.initialState()) };
  }

  async appendToStream<E extends Emmett.Event, Stored extends Emmett.Event = E>(
    streamName: string,
    events: E[],
    { expectedStreamVersion, schema }: Emmett.AppendToStreamOptions<bigint, E, Stored> = {},
  ): Promise<Emmett.AppendToStreamResult> {
    const stored: NewEvent[] = downcastRecordedMessages<E, Stored>(events, schema?.versioning);
    const exact = expectedStreamVersion === 'STREAM_DOES_NOT_EXIST' ? 0n : expectedStreamVersion;
    const checked = ({ length }: readonly Recorded[]): NewEvent[] => {
      assertExpectedVersionMatchesCurrent(BigInt(length), exact, 0n);
      return stored;
    };
    const version = await (typeof exact === 'bigint'
      ? this.log.append(streamName, Number(exact), stored, this.origin)
      : this.log.appendUnderLock(streamName, checked, this.origin));
    return {
      nextExpectedStreamVersion: BigInt(version),
      createdNewStream: version > 0 && version === events.length,
    };
  }

  async streamExists(streamName: string): Promise<boolean> {
    return (await this.log.read(streamName, 1)).length > 0;
  }
}

function toMessage(event: Recorded): NewEvent & { kind: 'Event'; metadata: StoreMetadata } {
  const { id, streamId, seq, type, data, actor, commandId } = event;
  const metadata: StoreMetadata = {
    messageId: String(id),
    streamName: streamId,
    streamPosition: BigInt(seq),
    globalPosition: BigInt(id),
    actor,
    commandId,
  };
  return { kind: 'Event', type, data, metadata };
}
