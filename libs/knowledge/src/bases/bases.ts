import { Injectable } from '@nestjs/common';
import type { Principal } from '#access';
import { EventLog } from '#event-log';
import { baseDecider, baseFor, BASES_STREAM, mayRead, type Base, type BaseEvent } from './base.js';

/** Every base. It folds their stream, whose macs are checked, because SQL could edit a projection. */
@Injectable()
export class Bases {
  constructor(private readonly log: EventLog) {}

  /** In the order that they were created. */
  async all(): Promise<ReadonlyMap<string, Base>> {
    const events = await this.log.read<BaseEvent>(BASES_STREAM);
    return events.reduce(baseDecider.evolve, baseDecider.initialState());
  }

  async readBy(person: Principal): Promise<Base[]> {
    return [...(await this.all()).values()].filter((base) => mayRead(base, person));
  }

  async open(id: string, person: Principal): Promise<Base> {
    return baseFor(await this.all(), id, person);
  }

  /** An unknown base counts as confidential. */
  async isConfidential(id: string): Promise<boolean> {
    return (await this.all()).get(id)?.confidential ?? true;
  }
}
