import { expect, it } from '@jest/globals';
import { changed, designFor, drop, put } from '../../../../test/support/blueprints/designs.js';
import { GREENHOUSE, LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { compile } from './compile.js';
import { verify } from './verify.js';

it('names an action that cannot succeed, once its step has been removed', () => {
  const greenhouse = designFor(GREENHOUSE);
  const dry = changed(greenhouse, 'action:water', put('/preconditions/0/operand/value', 9000));
  const mended = changed(dry, 'role:grower', drop('/journeys/0/steps/4'));
  expect(verify(compile(greenhouse)).unproven).toEqual([]);
  expect(verify(compile(mended))).toMatchObject({ findings: [], unproven: ['water'] });
});

it('counts an action that made a sample as completed', () => {
  const library = changed(designFor(LIBRARY), 'role:librarian', drop('/journeys/0'));
  const { unproven } = verify(compile(library));
  expect(unproven).toContain('return_book');
  expect(unproven).not.toContain('enrol_member');
});
