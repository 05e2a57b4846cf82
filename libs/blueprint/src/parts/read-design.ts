import { z } from 'zod';
import { sourcesOf } from '#research';
import { latest, madeFrom, type Dependency, type Task } from '#tasks';
import { detectLanguage, hashValue } from '#text';
import type { Kind } from '../kinds/kind.js';
import { placeOf, type Place } from '../kinds/kinds.js';
import { Design, type Given } from './design.js';
import { slots } from './slots.js';

const contractHashes = new Map<Kind, string>();

export function contractHash(kind: Kind): string {
  const hash = contractHashes.get(kind) ?? hashValue(z.toJSONSchema(kind.contract));
  contractHashes.set(kind, hash);
  return hash;
}

export const inputsHash = ({ kind, id }: Place, design: Design): string =>
  hashValue(kind.plan(design, id));

export const evidenceHash = ({ kind, id }: Place, design: Design): string =>
  hashValue(kind.evidence?.(design, id));

function givenTo(task: Task): Given {
  const { brief, options, scope } = task;
  const language = options['language'] as Given['language'] | undefined;
  return {
    brief,
    language: language ?? detectLanguage(brief),
    searches: scope !== null && (scope.web || scope.bases.length + scope.documents.length > 0),
    sources: sourcesOf(task).map(({ key, hash, content: { title, text } }) => ({
      key,
      hash,
      title,
      text,
    })),
  };
}

export function designOf(task: Task): Design {
  const bodies = new Map<string, unknown>();
  for (const key of task.artifacts.keys()) {
    const kind = placeOf(key)?.kind;
    const part = kind && latest(task, slots.part(key))?.content;
    if (!kind || !part) continue;
    // One that an older release made counts as missing, unless it meets the present contract.
    const fits =
      part.fingerprint.contract === contractHash(kind) ||
      kind.contract.safeParse(part.body).success;
    if (fits) bodies.set(key, part.body);
  }
  return new Design(givenTo(task), bodies);
}

/** The latest revisions of those that exist. */
export const revisionsAt = (task: Task, keys: readonly string[]): Dependency[] =>
  madeFrom(...[...new Set(keys)].flatMap((key) => latest(task, { key }) ?? []));
