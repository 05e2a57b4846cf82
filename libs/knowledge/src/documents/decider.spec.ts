import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '#errors';
import { documentDecider, type DocumentCommand } from './decider.js';
import { dueReplacements, isUsable, statusOf, type Document } from './document.js';
import type { DocumentEvent } from './events.js';

const unstated = { title: null, date: null };
const file = { name: 'a.md', contentType: null, isText: false, size: 1, sha256: '' };
const reading = { ...unstated, pages: null, format: 'markdown', parser: 'builtin', warnings: [] };

const add: DocumentCommand = {
  type: 'Add',
  data: { baseId: 'kb', url: null, ...unstated, ...file },
};
const store: DocumentCommand = { type: 'MarkStored', data: {} };
const giveUp: DocumentCommand = { type: 'GiveUpUpload', data: {} };
const parse: DocumentCommand = { type: 'RecordReading', data: reading };
const fail: DocumentCommand = { type: 'Fail', data: { error: 'It is a scan.' } };
const retry: DocumentCommand = { type: 'Retry', data: {} };
const replace: DocumentCommand = { type: 'Replace', data: { documentId: 'old', reason: 'Newer' } };
const replaced: DocumentCommand = { type: 'MarkReplaced', data: { documentId: 'old' } };
const withdraw: DocumentCommand = {
  type: 'Withdraw',
  data: { reason: 'Wrong', supersededBy: null },
};

const decide = (command: DocumentCommand, state: Document | null): DocumentEvent[] =>
  documentDecider.decide(command, state) as DocumentEvent[];
const apply = (state: Document | null, command: DocumentCommand): Document | null =>
  decide(command, state).reduce(documentDecider.evolve, state);
const after = (...commands: DocumentCommand[]): Document =>
  commands.reduce(apply, null) as Document;

describe('a document', () => {
  it('can be retried after a failure, but needs its file again after a broken upload', () => {
    expect(statusOf(after(add, store, fail))).toBe('failed');
    expect(statusOf(after(add, store, fail, retry))).toBe('processing');
    expect(() => after(add, giveUp, retry)).toThrow('Upload the file again');
    expect(statusOf(after(add, giveUp, store, parse))).toBe('ready');
    expect(statusOf(after(add, store, giveUp))).toBe('processing');
  });

  it('withdraws its predecessor only once parsed, and is ready only after that', () => {
    expect(dueReplacements(after(add, replace, store, fail))).toEqual([]);
    expect(dueReplacements(after(add, replace, store, withdraw, parse))).toEqual([]);
    const parsed = after(add, replace, store, parse);
    expect([statusOf(parsed), dueReplacements(parsed).length]).toEqual(['processing', 1]);
    expect(statusOf(after(add, replace, store, parse, replaced))).toBe('ready');
  });

  it('takes any command twice to no further effect, and stays withdrawn', () => {
    const any = fc.constantFrom(
      add,
      store,
      giveUp,
      parse,
      fail,
      retry,
      replace,
      replaced,
      withdraw,
    );
    const holds = fc.property(fc.array(any, { maxLength: 15 }), (commands) => {
      let state = after(add);
      for (const command of commands) {
        const before = state;
        try {
          state = apply(state, command) as Document;
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        expect(decide(command, state)).toEqual([]);
        expect(before.withdrawal !== null && isUsable(state)).toBe(false);
        expect(statusOf(state) === 'failed' && isUsable(state)).toBe(false);
      }
    });
    fc.assert(holds, { seed: 6 });
  });
});
