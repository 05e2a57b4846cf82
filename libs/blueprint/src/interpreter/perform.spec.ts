import { describe, expect, it } from '@jest/globals';
import { changed, designFor, put } from '../../../../test/support/blueprints/designs.js';
import { GREENHOUSE, LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { Package } from '../contracts/package.js';
import { compile } from '../package/compile.js';
import { dryRun } from './dry-run.js';
import { perform, programOf, type Call } from './perform.js';
import { EMPTY } from './records.js';

// From its JSON, as another program would have it.
const program = programOf(Package.parse(JSON.parse(JSON.stringify(compile(designFor(LIBRARY))))));

/** A library with one book and one member. */
function library() {
  let store = EMPTY;
  const act = (action: string, call: Partial<Call> = {}): string => {
    const outcome = perform(program, store, {
      role: 'librarian',
      action,
      today: '2030-02-20',
      ...call,
    });
    if ('refused' in outcome) return `${outcome.refused}: ${outcome.message}`;
    store = outcome.store;
    return outcome.record;
  };
  const book = act('add_book', { inputs: { title: 'Tides', isbn: '9780000000002' } });
  const member = act('enrol_member', { inputs: { name: 'Mei', card: 1001 } });
  return { act, book, member, values: (id: string) => store.rows.get(id)?.values };
}

describe('the interpreter', () => {
  it('adds a book, lends it, refuses a second loan and takes it back', () => {
    const { act, book, member, values } = library();
    expect(values(book)).toMatchObject({ title: 'Tides', year: null, state: 'available' });

    const loan = act('lend_book', { inputs: { book, member } });
    expect(values(loan)).toEqual({
      book,
      member,
      due: '2030-03-13',
      returned: null,
      state: 'open',
    });
    expect(act('lend_book', { inputs: { book, member } })).toBe(
      'state: The book is "on_loan", and must be "available".',
    );
    expect([values(book)?.['state'], values(member)?.['loans']]).toEqual(['on_loan', 1]);

    act('return_book', { record: loan, today: '2030-03-01' });
    expect(values(loan)).toMatchObject({ returned: '2030-03-01', state: 'closed' });
    expect([values(book)?.['state'], values(member)?.['loans']]).toEqual(['available', 0]);
  });

  it('refuses what the blueprint does not allow, and then changes nothing', () => {
    const { act, book, member, values } = library();
    const add = (inputs: Call['inputs']): string => act('add_book', { inputs });
    expect(act('withdraw_book', { record: book, role: 'reader' })).toMatch(/^forbidden/);
    expect(act('withdraw_book', { record: member })).toMatch(/^unknown/);
    expect(add({ title: 'Ebb', isbn: '9780000000002' })).toBe(
      'constraint: book.isbn must be unique.',
    );
    expect(add({ isbn: '9780000000019' })).toBe('constraint: book.title is required.');
    expect(add({ title: 'Ebb', year: '1999' })).toBe('input: year must be an integer.');
    expect(add({ state: 'withdrawn' })).toMatch(/^input: It takes no input/);
    expect(act('lend_book', { inputs: { book: member, member } })).toMatch(
      /^input: book must be a reference/,
    );

    act('reserve_book', { role: 'reader', inputs: { book, member } });
    expect(act('remove_book', { record: book })).toMatch(/^in_use: reservation/);
    act('suspend_member', { record: member });
    expect(act('lend_book', { inputs: { book, member } })).toBe(
      'precondition: The member is suspended.',
    );
    expect(values(book)?.['state']).toBe('available');
  });
});

describe('the dry run', () => {
  const greenhouse = designFor(GREENHOUSE);

  it('finds samples that a journey can be completed with', () => {
    // The first crop cannot be sown, and the usual amount does not fill the tank enough.
    expect(dryRun(compile(greenhouse))).toMatchObject([{ blocked: null, steps: { length: 6 } }]);
  });

  it('says where a journey stops if no samples will do', () => {
    const small = changed(greenhouse, 'entity:tank', put('/fields/1/max', 30));
    expect(dryRun(compile(small))).toMatchObject([
      { blocked: 'water is refused: The tank is too low.', steps: { length: 4 } },
    ]);
  });
});
