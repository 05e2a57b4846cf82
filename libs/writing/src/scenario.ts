export type Role = 'research' | 'outline' | 'write' | 'review' | 'publish';

/** How one kind of content is made. A task pins it when it starts. */
export interface Scenario {
  /** Each does its work once those before it have nothing left to do. */
  readonly roles: readonly Role[];
  /** How many rewrites a failing review gets before a person is asked. */
  readonly maxRounds: number;
  readonly channels: readonly string[];
}

export const articleScenario: Scenario = {
  roles: ['research', 'outline', 'write', 'review', 'publish'],
  maxRounds: 3,
  channels: ['file'],
};
