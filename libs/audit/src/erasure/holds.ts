import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Refusal } from '#errors';
import { EventLog, handleCommand, originOf } from '#event-log';
import type { Caller, Command as Decision, Decider, NewEvent } from '#event-log';
import { boundedText } from '#rest';
import { TaskStreams } from '#task-api';
import type { HoldEvent } from './retention.js';

export const Reason = z.strictObject({ reason: boundedText(2000) }).meta({ id: 'Reason' });
export type Reason = z.infer<typeof Reason>;

export const Release = z
  .strictObject({ holdId: z.string().max(100), ...Reason.shape })
  .meta({ id: 'HoldRelease' });
export type Release = z.infer<typeof Release>;

type HoldCommand = Decision<'PlaceHold', Reason> | Decision<'ReleaseHold', Release>;

interface Holds {
  readonly placed: number;
  readonly inForce: readonly string[];
}

const holdDecider: Decider<Holds, HoldCommand, NewEvent> = {
  initialState: () => ({ placed: 0, inForce: [] }),
  evolve(holds, event) {
    const { type, data } = event as HoldEvent;
    const { placed, inForce } = holds;
    if (type === 'audit/hold_placed') {
      return { placed: placed + 1, inForce: [...inForce, data.holdId] };
    }
    if (type !== 'audit/hold_released') return holds;
    return { placed, inForce: inForce.filter((id) => id !== data.holdId) };
  },
  decide({ type, data }, { placed, inForce }): HoldEvent {
    if (type === 'PlaceHold') {
      return { type: 'audit/hold_placed', data: { holdId: `h${placed + 1}`, ...data } };
    }
    if (inForce.includes(data.holdId)) return { type: 'audit/hold_released', data };
    const others = inForce.length > 0 ? `In force: ${inForce.join(', ')}.` : 'None is.';
    throw new Refusal('conflict', `That hold is not in force. ${others}`);
  },
};

/** Places or releases a legal hold. Each matter has its own, and any one of them prevents erasure. */
export class ChangeHold extends Command<void> {
  constructor(
    readonly taskId: string,
    readonly change: HoldCommand,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(ChangeHold)
export class ChangeHoldHandler implements ICommandHandler<ChangeHold> {
  constructor(
    private readonly log: EventLog,
    private readonly streams: TaskStreams,
  ) {}

  async execute({ taskId, change, caller }: ChangeHold): Promise<void> {
    await this.streams.read(taskId, 1);
    await handleCommand(this.log, holdDecider, taskId, change, originOf(caller, change));
  }
}
