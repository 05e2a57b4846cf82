import type { Problem } from '#research';
import { slot, type Slot } from '#tasks';
import type { Finding } from '../checks/finding.js';
import type { Machine } from '../checks/workflows.js';
import type { Package } from '../contracts/package.js';
import type { Verification } from '../package/verify.js';
import type { Patch } from '../repair/patch.js';
import type { RepairTask } from '../repair/repair-task.js';
import type { Properties } from './merge.js';

/** Hashes of all that a part's making depended on. */
export interface Fingerprint {
  readonly inputs: string;
  readonly evidence: string;
  readonly contract: string;
  readonly prompt: string;
  readonly model: string;
}

export interface Part<Body = unknown> {
  readonly body: Body;
  readonly fingerprint: Fingerprint;
  /** The revision at which it was last designed whole. Those since are patches and edits. */
  readonly origin: number;
  /** It holds a person's edit, so it is never designed again. */
  readonly held: boolean;
  /** What the architecture dictated when it was last in line. The body may depart from it. */
  readonly settled?: Properties;
}

export interface Critique {
  /** The origins of the parts that were read. A critic reads each design once. */
  readonly of: string;
  /** `on` is the hash of the body that the finding is about. */
  readonly findings: readonly (Finding & { readonly on: string })[];
}

export interface Repair {
  readonly task: RepairTask;
  readonly patch: Patch;
  /** Null if the patch was applied. */
  readonly refusal: string | null;
}

export interface Proposal {
  /** The request that it answers. */
  readonly answers: string;
  readonly instruction: string;
  readonly changes: readonly { key: string; revision: number; patch: Patch }[];
  /** Why there are no changes. */
  readonly refusal: string | null;
  readonly discarded?: true;
}

export const slots = {
  part: (key: string): Slot<Part> => slot(key),
  /** `queries` is the hash of those that were searched for. */
  search: slot<{ queries: string; problems: Problem[] }>('retrieval'),
  critique: (subject: string): Slot<Critique> => slot(`critique:${subject}`),
  /** A revision for each attempt. */
  repair: (key: string): Slot<Repair> => slot(`repair:${key}`),
  machines: slot<readonly Machine[]>('machines'),
  package: slot<Package>('package'),
  verification: slot<Verification>('verification'),
  request: slot<{ instruction: string; keys: readonly string[] | null }>('request'),
  proposal: slot<Proposal>('proposal'),
};
