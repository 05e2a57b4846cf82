import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#errors';
import type { Contract, Implementation, ModelSchema, Tool } from './tool.js';

export interface Registration<Input = unknown, Result = unknown> {
  readonly contract: Contract<Input, Result>;
  readonly implementation: Implementation<Input, Result>;
  readonly model: ModelSchema;
}

/** Other implementations, by the tool's name. */
export type Replacements = Readonly<Record<string, Implementation<unknown, unknown>>>;

/** The tools that there are. It is filled at start, so nothing that a task reads can add one. */
export class Toolbox {
  private readonly entries: Map<string, Registration>;

  constructor(registrations: readonly Registration[], replacements: Replacements = {}) {
    this.entries = new Map(registrations.map((one) => [one.contract.name, one]));
    for (const [name, implementation] of Object.entries(replacements)) {
      this.entries.set(name, { ...this.entry(name), implementation });
    }
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  /** The implementation, held to its contract both ways. */
  named(name: string): Tool<unknown, unknown> {
    const { contract, implementation } = this.entry(name);
    return {
      name,
      reach: implementation.reach,
      async call(input, context) {
        const result = await implementation.call(parseOrRefuse(contract.input, input), context);
        return parseOrRefuse(contract.result, result);
      },
    };
  }

  /** In the form of a chat endpoint's `function`. */
  forModel(name: string): { name: string; description: string; parameters: object } {
    const { description, parameters } = this.entry(name).model;
    return { name, description, parameters: z.toJSONSchema(parameters, { io: 'input' }) };
  }

  private entry(name: string): Registration {
    const entry = this.entries.get(name);
    if (entry) return entry;
    const known = this.names.join(', ');
    throw new Refusal('invalid', `There is no tool "${name}". Choose from: ${known}`);
  }
}
