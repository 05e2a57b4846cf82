import { describe, expect, it } from '@jest/globals';
import { dueDeliveries, latest, saveArtifact, type Slot, type Task } from '#tasks';
import { card } from '../../../../test/support/cards.js';
import { answered, asked, cancelled, rendered } from '../../../../test/support/task-moves.js';
import { started, taskAfter, type Move } from '../../../../test/support/task-moves.js';
import { isHandwritten } from '../draft/authorship.js';
import { openInstructions } from '../draft/due.js';
import { slots } from '../slots.js';
import { editDecider, type EditCommand, type Edits } from './decider.js';

const made =
  (slot: Slot<unknown>, content: unknown): Move =>
  (task) => {
    const replaces = latest(task, slot)?.revision ?? 0;
    return saveArtifact(task, { slot, content, author: 'agent:write', from: [], replaces });
  };

const edit =
  <Name extends keyof Edits>(type: Name, request: Edits[Name]): Move =>
  (task) =>
    editDecider.decide({ type, data: { request, by: 'mei' } } as EditCommand, task);

const cards = [
  card(1, { text: 'The wall broke.' }),
  card(2, { text: 'Ferries stopped.' }),
  card(3, { text: 'Divers came.', paragraph: 1 }),
];
const section = { id: 's1', heading: 'Storm', keyPoints: [], cards: ['E1', 'E2'], length: 20 };
const written: Move[] = [
  started,
  made(slots.source('1'), { id: '1', title: 'Report', text: 'The wall broke.' }),
  made(slots.assignment, { language: 'en' }),
  made(slots.research, { cards, read: ['1'], missing: null }),
  made(slots.outline, { title: 'Marl', titleCandidates: [], sections: [section] }),
  made(slots.section('s1'), 'The wall broke [E1]. Divers came.[E3]'),
];

const after = (...moves: Move[]): Task => taskAfter(...written, ...moves);
const typed = (markdown: string, revision = 1): Move =>
  edit('EditSection', { sectionId: 's1', revision, markdown });
const instructed = (instruction: string): Move =>
  edit('RewriteSection', { sectionId: 's1', instruction });
const outlined = (...sections: NonNullable<Edits['EditOutline']['sections']>): Move =>
  edit('EditOutline', { revision: 1, sections });

describe('An edit', () => {
  it.each([
    ['The wall broke[1]. Divers came.[2]', 'The wall broke [E1]. Divers came.[E3]'],
    ['Ferries stopped[1], and divers came[2].', 'Ferries stopped[E2], and divers came[E3].'],
    ['The wall broke.[2]', 'The wall broke.[E3]'],
    ['Ferries stopped, and divers came.[1, 2]', 'Ferries stopped, and divers came.[E2][E3]'],
    ['Ferries stopped, and divers came[1,2].', 'Ferries stopped, and divers came[E2][E3].'],
    ['Ferries [1,000] stopped.[1，2]', 'Ferries \\[1,000\\] stopped.[E2][E3]'],
    ['Ferries \x1b[31mstopped\x1b[0m.[1]', 'Ferries stopped.[E2]'],
    ['Ferries stopped.[E2]', 'Ferries stopped.[E2]'],
    ['## Storm\nFerries stopped.[1]', 'Ferries stopped.[E2]'],
    ['### At sea\nFerries stopped.[1]', '### At sea\nFerries stopped.[E2]'],
    ['See <b>[this](x)', 'See \\<b>\\[this\\](x)'],
  ])('of %j is stored as %j', (markdown, stored) => {
    expect(latest(after(typed(markdown)), slots.section('s1'))).toMatchObject({
      revision: 2,
      author: 'mei',
      content: stored,
    });
  });

  it.each<[string, Move[]]>([
    ['it is at revision 1, not 2', [typed('Text.', 2)]],
    ['has no citation [3]', [typed('Text.[3]')]],
    ['has no citation [7]', [typed('Text.[1, 7]')]],
    ['there is no card E9', [typed('Text.[E9]')]],
    ['has no text', [typed('...[1]')]],
    ['cancelled cannot be edited', [cancelled, typed('Text.')]],
    ['listed twice', [outlined({ id: 's1' }, { id: 's1' })]],
    ['no section with this id', [outlined({ id: 's7' })]],
    ['needs a heading', [outlined({ keyPoints: ['Divers'] })]],
    ['no card matches', [outlined({ heading: 'Zebras' })]],
    ['no such source', [edit('RemoveSource', { sourceId: '2' })]],
    ['no cards left', [edit('RemoveSource', { sourceId: '1' }), instructed('Shorter')]],
    ['no finding f1', [edit('WaiveFindings', { findingIds: ['f1'], reason: 'Known' })]],
    ['no revision 2', [edit('RestoreRevision', { key: 'outline', revision: 2 })]],
    ['No outline is waiting', [edit('ConfirmOutline', {})]],
  ])('is refused with "%s"', (message, moves) => {
    expect(() => after(...moves)).toThrow(message);
  });

  it.each<[string, Move]>([
    ['a section', typed('Text.')],
    ['an instruction', instructed('Shorter')],
    ['the outline', outlined({ id: 's1', heading: 'Gale' })],
    ['a new source', edit('AddSource', { title: 'Note', text: 'More.' })],
    ['a removed source', edit('RemoveSource', { sourceId: '1' })],
  ])('to %s voids an approval that awaits delivery', (_, move) => {
    const approved = [rendered, asked(), answered('approve')];
    expect(dueDeliveries(after(...approved))).toHaveLength(2);
    expect(dueDeliveries(after(...approved, move))).toBeNull();
    expect(after(...approved, move).status).toBe('pending');
  });
});

describe('An instruction that awaits its round', () => {
  const waiting = (...moves: Move[]): string | undefined =>
    openInstructions(after(...moves)).get('s1')?.text;

  it("outlasts a model's new draft", () => {
    const redrafted = made(slots.section('s1'), 'Ferries stopped.[E2]');
    expect(waiting(instructed('Shorter'), redrafted, instructed('Warmer'))).toBe('Shorter\nWarmer');
  });

  it('lapses when a person edits the section', () => {
    expect(waiting(instructed('Shorter'), typed('Text.'))).toBeUndefined();
    expect(waiting(instructed('Shorter'), typed('Text.'), instructed('Warmer'))).toBe('Warmer');
  });
});

describe('A section', () => {
  const restored = (revision: number): Move =>
    edit('RestoreRevision', { key: 'section:s1', revision });
  const redrafted = made(slots.section('s1'), 'Ferries stopped.[E2]');

  it.each<[boolean, string, Move[]]>([
    [true, 'a new sentence', [typed('Text.')]],
    [true, 'a cut', [typed('Divers came.[2]')]],
    [true, "the restoring of a person's text", [typed('Text.'), redrafted, restored(2)]],
    [false, "the restoring of a model's text", [typed('Text.'), restored(1)]],
    [false, 'a change of citation', [typed('The wall broke [E2]. Divers came.[E3]')]],
  ])('counts as handwritten (%s) after %s', (expected, _, moves) => {
    expect(isHandwritten(after(...moves), 's1')).toBe(expected);
  });
});
