import { z } from 'zod';
import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { boundedText } from '#rest';
import { assertEditable, creditEdit, evolveTask, initialTask, required, revise } from '#tasks';
import type { Edit, Task, TaskEvent } from '#tasks';
import { shortened } from '#text';
import { MOST_CHANGED } from '../agents/agents.js';
import { designOf, inputsHash } from '../parts/read-design.js';
import { slots, type Part } from '../parts/slots.js';
import { assertBlueprint } from '../target.js';
import { bodiesAfter, partNamed, type Changes } from './changes.js';
import { openProposal } from './proposals.js';

export const ChangeRequest = z.strictObject({
  instruction: boundedText(2000),
  keys: z
    .array(z.string().max(100))
    .min(1)
    .max(MOST_CHANGED)
    .optional()
    .describe('The artifacts to change. By default, a model chooses.'),
});

export interface Edits {
  EditBlueprint: Changes;
  RequestChange: z.infer<typeof ChangeRequest>;
  DiscardProposal: unknown;
}

export type EditCommand = {
  [Name in keyof Edits]: Command<Name, { request: Edits[Name]; by: string }>;
}[keyof Edits];

/** The parts as they would be saved. */
export function editedParts(task: Task, changes: Changes): Map<string, Part> {
  const before = designOf(task);
  const bodies = bodiesAfter(task, before, changes);
  const after = before.with(bodies);
  return new Map(
    [...bodies].map(([key, body]): [string, Part] => {
      const [place, old] = [partNamed(before, key), required(task, slots.part(key)).content];
      // What changes together is taken to agree, unless the architecture dictates some of it.
      // A change of plan that is still due stays due.
      const agrees = !place.kind.settled && old.fingerprint.inputs === inputsHash(place, before);
      const inputs = agrees ? inputsHash(place, after) : old.fingerprint.inputs;
      return [key, { ...old, body, held: true, fingerprint: { ...old.fingerprint, inputs } }];
    }),
  );
}

function editFor({ type, data }: EditCommand, task: Task): Edit {
  if (type === 'EditBlueprint') {
    const parts = editedParts(task, data.request);
    if (parts.size === 0) throw new Refusal('invalid', 'changes: they would change nothing');
    const changes = [...parts].map(([key, content]) => ({ slot: slots.part(key), content }));
    return { summary: `Edited ${shortened([...parts.keys()].join(', '), 300)}`, changes };
  }
  if (type === 'RequestChange') {
    const { instruction, keys } = data.request;
    const design = designOf(task);
    if (!design.get('skeleton')) throw new Refusal('conflict', 'There is no design to change yet.');
    const content = {
      instruction,
      keys: keys ? [...new Set(keys)].map((key) => partNamed(design, key).key) : null,
    };
    return {
      summary: `Asked for a change: ${shortened(instruction, 300)}`,
      changes: [{ slot: slots.request, content }],
    };
  }
  const proposal = openProposal(task);
  if (!proposal) throw new Refusal('conflict', 'No proposal is open.');
  const content = { ...proposal, discarded: true };
  return { summary: 'Discarded the proposed change', changes: [{ slot: slots.proposal, content }] };
}

export const editDecider = {
  decide(command, task): TaskEvent[] {
    assertEditable(assertBlueprint(task));
    const { by } = command.data;
    const credit = command.type === 'EditBlueprint' ? creditEdit(task.signoff, by) : [];
    return [...credit, ...revise(task, editFor(command, task), by)];
  },
  evolve: evolveTask,
  initialState: initialTask,
} satisfies Decider<Task, EditCommand, TaskEvent>;
