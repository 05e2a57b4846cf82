import type { z } from 'zod';
import type { Agent } from '#engine';
import type { Question } from '../agents/agents.js';
import type { Stage } from '../checks/codes.js';
import type { Finding, Report } from '../checks/finding.js';
import type { Bodies, Design, KindName } from '../parts/design.js';

/** All that the pipeline knows about one kind of artifact. Every function here is pure. */
export interface Kind<Name extends KindName = KindName, Reply = unknown> {
  readonly name: Name;
  readonly stage: Stage;
  readonly contract: z.ZodType<Bodies[Name]>;
  /** Paths that say which artifact it is. No patch may change them. */
  readonly fixed?: readonly string[];
  readonly agent: Agent<Question, Reply>;
  /**
   * What a part is made to. Its hash is in the fingerprint, so it holds no more than it must: what
   * the part only refers to is checked by program, and patched if a reference breaks.
   */
  plan(design: Design, id: string): unknown;
  /** What else its prompt tells of the work. It is hashed too, and a change calls for a patch. */
  evidence?(design: Design, id: string): unknown;
  /** The properties that the architecture dictates. A program carries their changes into a part. */
  settled?(design: Design, id: string): Partial<Bodies[Name]>;
  /** The artifacts that it is made from or refers to. */
  reads(design: Design, id: string): string[];
  /** `room` is how many tokens the material and the reply may take. */
  ask(design: Design, id: string, room: number): Omit<Question, 'language'>;
  /** Adds what the architecture has settled, so that no model can get that wrong. */
  assemble?(reply: Reply, design: Design, id: string): Bodies[Name];
  /** With a new plan, a part is made again, unless it is so much relied on that it is patched... */
  readonly isPatched?: true;
  /** ...or a program can bring it into line, as all of its plan is `settled`. */
  follow?(body: Bodies[Name], design: Design): Bodies[Name];
  check?(body: Bodies[Name], report: Report, design: Design): void;
  /** For what no single part shows. */
  checkAll?(design: Design): Finding[];
}

export const kind = <Name extends KindName, Reply>(one: Kind<Name, Reply>): Kind =>
  one as unknown as Kind;
