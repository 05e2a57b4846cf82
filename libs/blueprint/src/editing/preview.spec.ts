import { describe, expect, it } from '@jest/globals';
import { initialTask, required, type Task } from '#tasks';
import { designFor, drop, push, put } from '../../../../test/support/blueprints/designs.js';
import { LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { placesIn, validate } from '../kinds/kinds.js';
import { placeAt } from '../nodes/node.js';
import { fingerprintOf, followed, needOf } from '../parts/cascade.js';
import { designOf } from '../parts/read-design.js';
import { slots, type Part } from '../parts/slots.js';
import type { Patch } from '../repair/patch.js';
import { repairTask } from '../repair/repair-task.js';
import type { Changes } from './changes.js';
import { editedParts } from './decider.js';
import { previewOf } from './preview.js';

type Edits = Record<string, Patch>;

function saved(task: Task, parts: Iterable<readonly [string, Part]>): Task {
  const revisions = [...parts].map(([key, content]) => [key, [{ key, revision: 1, content }]]);
  const artifacts = new Map([...task.artifacts, ...revisions] as [string, never][]);
  return { ...task, artifacts };
}

const library = designFor(LIBRARY);
const designed = saved(
  { ...initialTask(), brief: LIBRARY.brief },
  placesIn(library).map((place) => [
    place.key,
    {
      body: library.bodies.get(place.key),
      fingerprint: fingerprintOf(place, library, () => ({ prompt: '', model: '' })),
      origin: 1,
      held: false,
      settled: place.kind.settled?.(library, place.id),
    },
  ]),
);

const changesOf = (edits: Edits): Changes => ({
  changes: Object.entries(edits).map(([key, patch]) => ({ key, revision: 1, patch })),
});

/** The library after each request in turn, and all that a program then does. */
function after(...requests: Edits[]): Task {
  let task = designed;
  for (const edits of requests) {
    task = saved(task, editedParts(task, changesOf(edits)));
    for (const place of placesIn(designOf(task))) {
      const design = designOf(task);
      if (needOf(task, design, place) !== 'follow') continue;
      const { content } = required(task, slots.part(place.key));
      task = saved(task, [[place.key, followed(place, content, design)]]);
    }
  }
  return task;
}

const planned = (id: string): string => `/actions/${library.ids('action').indexOf(id)}`;

describe("an artifact that holds a person's edit", () => {
  const mine = { 'action:renew_loan': [put('/label', 'Mine')] };
  const revoke = { behaviour: [drop(`${planned('renew_loan')}/actors/1`)] };

  it.each([
    ['afterwards', [mine, revoke]],
    ['in the same request', [{ ...mine, ...revoke }]],
  ])('loses an actor that the behaviour revokes %s', (_, requests) => {
    expect(designOf(after(...requests)).actions.get('renew_loan')).toMatchObject({
      label: 'Mine',
      actors: ['librarian'],
    });
  });

  it('is previewed as followed and patched, by a patch that cannot undo the plan', () => {
    expect(previewOf(after(mine), changesOf(revoke))).toMatchObject({
      followed: ['action:renew_loan'],
      patched: ['action:renew_loan', 'role:reader'],
    });
    const { allowed } = repairTask(after(mine, revoke), placeAt('action:renew_loan'), 'plan', []);
    expect(allowed).toEqual(['/inputs', '/preconditions', '/effects']);
  });

  it('takes the planned actors where none would be left', () => {
    const task = after({ 'action:renew_loan': [drop('/actors/0')] }, revoke);
    expect(designOf(task).actions.get('renew_loan')?.actors).toEqual(['librarian']);
  });

  it("takes the architecture's relations and states, and keeps its own", () => {
    const donor = { id: 'donor', label: 'Donor', to: 'member', required: false, unique: false };
    const task = after(
      { 'entity:book': [push('/relations', donor), put('/states/0/label', 'In')] },
      {
        topology: [put('/relations/0/required', true), drop('/relations/2')],
        behaviour: [put('/lifecycles/0/states/1/label', 'Out')],
      },
    );
    expect(designOf(task).entities.get('book')).toMatchObject({
      relations: [{ id: 'author', required: true }, { id: 'publisher' }, donor],
      states: [{ label: 'In' }, { label: 'Out' }, { label: 'Withdrawn' }],
    });
  });

  it('takes another target and kind, and is checked against them', () => {
    const at = planned('remove_book');
    const task = after(
      { 'action:remove_book': [put('/label', 'Mine')] },
      { behaviour: [put(`${at}/target`, 'shelf'), put(`${at}/kind`, 'update')] },
    );
    const design = designOf(task);
    expect(design.actions.get('remove_book')).toMatchObject({ target: 'shelf', kind: 'update' });
    expect(validate(design).map(({ code }) => code)).toContain('action.does_nothing');
  });
});

describe('a change to what a prompt told of the work', () => {
  it('has every action looked at again for a new rule, and nothing designed', () => {
    const rule = { domain: [push('/concepts', 'A member may have three loans.')] };
    expect(previewOf(designed, changesOf(rule))).toMatchObject({
      designed: [],
      patched: library.ids('action').map((id) => `action:${id}`),
    });
  });

  it.each<[Edits, string[]]>([
    [{ skeleton: [put('/entities/3/purpose', 'One copy of a title.')] }, ['entity:book']],
    [{ domain: [push('/records/3/holds', 'Edition')] }, ['skeleton', 'entity:book']],
  ])('has only the entity that it is about looked at again: %j', (edits, patched) => {
    expect(previewOf(designed, changesOf(edits))).toMatchObject({ designed: [], patched });
  });
});
