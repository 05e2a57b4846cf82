import { z } from 'zod';
import { Refusal } from '#errors';
import type { Recorded } from '#event-log';
import type { StreamEvent } from '#task-api';
import { PUBLISH, revisionsOf, standingApproval, type Revision, type Task } from '#tasks';
import { byId } from '../contracts/attributes.js';
import type { Package } from '../contracts/package.js';
import { edgeInWords } from '../package/compile.js';
import { slots } from '../parts/slots.js';
import { Difference, differences } from './differences.js';

export const Version = z
  .object({
    version: z.int(),
    hash: z.string(),
    seq: z.int(),
    createdAt: z.string(),
    verified: z.boolean(),
    approved: z.boolean(),
    edits: z.array(z.string()).describe('What people did since the version before.'),
  })
  .meta({ id: 'BlueprintVersion' });
export type Version = z.infer<typeof Version>;

export const Comparison = z
  .object({
    from: z.int(),
    to: z.int(),
    system: z.array(Difference).describe('In its name, purpose and language.'),
    nodes: z.array(
      z.object({
        id: z.string(),
        kind: z.string(),
        label: z.string(),
        change: Difference.shape.change,
        differences: z.array(Difference).describe('Empty unless it has changed.'),
      }),
    ),
    edges: z.array(
      z.object({
        from: z.string(),
        kind: z.string(),
        to: z.string(),
        change: Difference.shape.change,
      }),
    ),
    unchanged: z.int().describe('How many nodes are the same in both.'),
  })
  .meta({ id: 'BlueprintComparison' });
export type Comparison = z.infer<typeof Comparison>;

const isVerified = (task: Task, { hash }: Package): boolean =>
  revisionsOf(task, slots.verification).findLast(({ content }) => content.hash === hash)?.content
    .findings.length === 0;

export const isApproved = (task: Task, version: number): boolean =>
  standingApproval(task, PUBLISH)?.covers.some(
    ({ key, revision }) => key === slots.package.key && revision === version,
  ) === true;

/** By default, the latest. */
export function versionOf(task: Task, version?: number): Revision<Package> {
  const all = revisionsOf(task, slots.package);
  const found = all[(version ?? all.length) - 1];
  if (found) return found;
  if (all.length === 0) throw new Refusal('conflict', 'No package has been compiled yet.');
  throw new Refusal('not_found', `There is no version ${version}. The latest is ${all.length}.`);
}

/** Oldest first. A fork has its original's too. */
export function versionsIn(task: Task, events: readonly Recorded<StreamEvent>[]): Version[] {
  const edits: string[] = [];
  return events.flatMap(({ type, data, seq, ts }) => {
    if (type === 'task/revised') edits.push(data.summary);
    if (type !== 'artifact/saved' || data.key !== slots.package.key) return [];
    const [version, built] = [data.revision, data.content as Package];
    const standing = { verified: isVerified(task, built), approved: isApproved(task, version) };
    return { version, hash: built.hash, seq, createdAt: ts, ...standing, edits: edits.splice(0) };
  });
}

export function compare(before: Revision<Package>, after: Revision<Package>): Comparison {
  const [old, now] = [byId(before.content.nodes), byId(after.content.nodes)];
  const all = [...new Map([...old, ...now]).values()];
  const nodes = all.flatMap(({ id, kind, spec: { label } }): Comparison['nodes'] => {
    const change = !old.has(id) ? 'added' : now.has(id) ? 'changed' : 'removed';
    const inner = change === 'changed' ? differences(old.get(id)?.spec, now.get(id)?.spec) : [];
    return change === 'changed' && inner.length === 0
      ? []
      : [{ id, kind, label, change, differences: inner }];
  });
  const only = (one: Package, other: Package, change: 'added' | 'removed'): Comparison['edges'] => {
    const known = new Set(other.edges.map(edgeInWords));
    return one.edges.flatMap((edge) => (known.has(edgeInWords(edge)) ? [] : { ...edge, change }));
  };
  const about = ({ name, purpose, language }: Package): object => ({ name, purpose, language });
  return {
    from: before.revision,
    to: after.revision,
    system: differences(about(before.content), about(after.content)),
    nodes,
    edges: [
      ...only(before.content, after.content, 'removed'),
      ...only(after.content, before.content, 'added'),
    ],
    unchanged: all.length - nodes.length,
  };
}
