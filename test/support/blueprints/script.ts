import type { Operation } from 'rfc6902';
import type { Blueprint, BlueprintArtifact, NewTask } from '#sdk';
import type { Rule } from '../stand-in/rules.js';
import { patched } from './designs.js';
import { repliesOf, type SystemText } from './notation.js';

/** By kind: words of its system message, and the title of the line that names the artifact. */
const CUES: Record<string, readonly [string, string?]> = {
  requirement: ['You are the analyst'],
  queries: ['You plan the research for a software'],
  domain: ['a short brief on a line of work'],
  skeleton: ['Name its parts'],
  topology: ['List the relations'],
  behaviour: ['Plan its states and actions'],
  entity: ['You design the fields', 'Entity'],
  action: ['You design one action', 'Action'],
  role: ['You design how one role', 'Role'],
  pages: ['You design the pages', 'Entity'],
  dashboard: ['You design the dashboard', 'Role'],
};

export function replyTo(key: string, reply: object): Rule {
  const [kind = '', id] = key.split(':');
  const [system, title] = CUES[kind] ?? [];
  return { system, containing: title && `\n${title}: ${id} (`, content: JSON.stringify(reply) };
}

export const patchTo = (key: string, ...patch: Operation[]): Rule => ({
  system: 'with a JSON Patch',
  containing: `Artifact ${key}:`,
  content: JSON.stringify({ patch }),
});

export const triageTo = (...artifacts: string[]): Rule => ({
  system: 'where a requested change',
  content: JSON.stringify({ artifacts }),
});

/** The stand-in's rules for one system, with `faults` planted in its first replies. */
export function scriptFor(system: SystemText, faults: Record<string, Operation[]> = {}): Rule[] {
  return [
    ...[...repliesOf(system)].map(([key, reply]) =>
      replyTo(key, patched(reply, faults[key] ?? [])),
    ),
    { system: 'A program has checked its references', content: '{"findings": []}' },
    { system: 'with a JSON Patch', content: '{"patch": []}' },
  ];
}

export const blueprintTask = ({ brief }: SystemText, changes: Partial<NewTask> = {}): NewTask => ({
  brief,
  target: 'blueprint',
  ...changes,
});

export function artifactIn({ artifacts }: Blueprint, key: string): BlueprintArtifact {
  const artifact = artifacts.find((one) => one.key === key);
  if (!artifact) throw new Error(`There is no artifact ${key}`);
  return artifact;
}
