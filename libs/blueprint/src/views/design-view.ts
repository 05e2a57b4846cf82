import { z } from 'zod';
import { latest, required, revisionsOf, type Task } from '#tasks';
import { CODES, STAGES } from '../checks/codes.js';
import { Finding } from '../checks/finding.js';
import { checkWorkflows, Machine, machinesOf } from '../checks/workflows.js';
import { Changes } from '../editing/changes.js';
import { Preview, previewOf } from '../editing/preview.js';
import { openProposal, openRequest } from '../editing/proposals.js';
import { entityDiagram, stateDiagram } from '../exports/mermaid.js';
import { adviceOn, subjectsIn } from '../flow/critiques.js';
import { Walk } from '../interpreter/dry-run.js';
import { findingsIn, KINDS, placesIn } from '../kinds/kinds.js';
import { compile } from '../package/compile.js';
import { needOf } from '../parts/cascade.js';
import type { Bodies, KindName } from '../parts/design.js';
import { designOf } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import { Patch } from '../repair/patch.js';
import { RepairTask } from '../repair/repair-task.js';
import { System, systemOf } from './system.js';

const About = z.object({
  key: z.string(),
  stage: z.enum(STAGES),
  revision: z.int(),
  author: z.string(),
  held: z.boolean().describe("It holds a person's edit, so it is never designed again."),
  stale: z.boolean().describe('What it was made from has changed.'),
  fingerprint: z.object({
    inputs: z.string(),
    evidence: z.string(),
    contract: z.string(),
    prompt: z.string(),
    model: z.string(),
  }),
  fixed: z.array(z.string()).readonly().describe('The paths that no edit may change.'),
});
type Artifact = {
  [Name in KindName]: z.infer<typeof About> & { kind: Name; body: Bodies[Name] };
}[KindName];

const Artifact = z
  .union(KINDS.map(({ name, contract }) => About.extend({ kind: z.literal(name), body: contract })))
  .meta({ id: 'BlueprintArtifact' }) as z.ZodType<Artifact>;

export const DesignView = z
  .object({
    system: System.nullable(),
    artifacts: z.array(Artifact).describe('In the order in which they are made.'),
    missing: z.array(z.string()).describe('The keys that are planned, and not designed yet.'),
    findings: z.array(
      Finding.extend({
        stage: z.enum(STAGES).describe('The one that repairs it.'),
        advice: z.boolean().describe("A critic's remark, which holds nothing up."),
      }).meta({ id: 'BlueprintFinding' }),
    ),
    repairs: z
      .array(RepairTask.extend({ patch: Patch, refusal: z.string().nullable() }))
      .describe('Every attempt.'),
    entityDiagram: z.string().describe('Mermaid.'),
    machines: z.array(Machine.extend({ diagram: z.string().describe('Mermaid.') })),
    compiled: z.boolean().describe('The latest package is of these very artifacts.'),
    walks: z
      .array(Walk)
      .readonly()
      .describe('The dry run of that package. Empty unless `compiled`.'),
    unproven: z
      .array(z.string())
      .readonly()
      .describe('The actions that no walk completed. Empty unless `compiled`.'),
    request: z
      .string()
      .nullable()
      .describe('A change that was asked for in words, and has no proposal yet.'),
    proposal: z
      .object({
        instruction: z.string(),
        refusal: z.string().nullable().describe('Why there are no changes.'),
        changes: z.array(Changes.shape.changes.element).describe('Send these to edit, to confirm.'),
        preview: Preview.nullable(),
      })
      .nullable(),
  })
  .meta({ id: 'Blueprint' });
export type DesignView = z.infer<typeof DesignView>;

function proposalIn(task: Task, keys: readonly string[]): DesignView['proposal'] {
  const proposal = openProposal(task);
  if (!proposal?.changes.every(({ key }) => keys.includes(key))) return null;
  const [{ instruction, refusal }, changes] = [proposal, [...proposal.changes]];
  return { instruction, refusal, changes, preview: refusal ? null : previewOf(task, { changes }) };
}

export function viewDesign(task: Task): DesignView {
  const design = designOf(task);
  const places = placesIn(design);
  const made = places.filter(({ key }) => design.bodies.has(key));
  const verification = latest(task, slots.verification)?.content;
  const isWhole = made.length === places.length;
  const verified =
    isWhole && compile(design).hash === verification?.hash ? verification : undefined;
  const findings = [
    ...KINDS.flatMap((kind) => findingsIn(kind, design)),
    ...(design.actions.size === design.plannedActions.size ? checkWorkflows(design) : []),
    ...(verified?.findings ?? []),
    ...subjectsIn(design).flatMap((subject) => adviceOn(task, design, subject)),
  ];
  return {
    system: systemOf(task, design),
    artifacts: made.map((place) => {
      const { kind, key } = place;
      const { revision, author, content } = required(task, slots.part(key));
      const { body, held, fingerprint } = content;
      const stale = needOf(task, design, place) !== undefined;
      const about = { key, stage: kind.stage, revision, author, held, stale, fingerprint };
      return { ...about, fixed: kind.fixed ?? [], kind: kind.name, body } as Artifact;
    }),
    missing: places.flatMap(({ key }) => (design.bodies.has(key) ? [] : key)),
    findings: findings.map((one) => ({
      ...one,
      stage: CODES[one.code].stage,
      advice: CODES[one.code].advice,
    })),
    repairs: made
      .flatMap(({ key }) => revisionsOf(task, slots.repair(key)))
      .map(({ content: { task: asked, patch, refusal } }) => ({ ...asked, patch, refusal })),
    entityDiagram: entityDiagram(design.entities.values()),
    machines: machinesOf(design.entities, design.actions.values()).map((one) => ({
      ...one,
      diagram: stateDiagram(one),
    })),
    compiled: verified !== undefined,
    walks: verified?.walks ?? [],
    unproven: verified?.unproven ?? [],
    request: openRequest(task)?.instruction ?? null,
    proposal: proposalIn(
      task,
      made.map(({ key }) => key),
    ),
  };
}
