import { describe, expect, it } from '@jest/globals';
import { designFor, drop, push, put } from '../../../../test/support/blueprints/designs.js';
import { LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { Entity } from '../contracts/entity.js';
import { applyWithin, type Patch } from './patch.js';

const body = Entity.parse(designFor(LIBRARY).get('entity', 'book'));
const bounds = { base: 2, allowed: ['/fields'], forbidden: ['/id', '/fields/1'] };
const apply = (patch: Patch, revision = 2) =>
  applyWithin({ revision, body }, bounds, patch, Entity);

describe('a patch', () => {
  it('changes a copy', () => {
    expect(apply([put('/fields/0/id', 'fullTitle')])).toHaveProperty(
      'body.fields.0.id',
      'full_title',
    );
    expect(body.fields[0]?.id).toBe('title');
  });

  it('is refused once its base has been replaced', () => {
    expect(apply([put('/fields/0/id', 'name')], 3)).toMatchObject({ refused: 'stale' });
  });

  it.each<[string, Patch[number]]>([
    ['out_of_bounds', put('/label', 'Tome')],
    ['out_of_bounds', put('/fields_too', 1)],
    ['out_of_bounds', put('/fields/1/min', 1)],
    ['out_of_bounds', put('/fields', [])],
    ['out_of_bounds', put('', {})],
    ['inapplicable', put('/fields/9/id', 'name')],
    ['inapplicable', put('/fields/title', body.fields[0])],
    ['inapplicable', { op: 'add', path: '/fields/9', value: body.fields[0] }],
    ['inapplicable', { op: 'replace', path: '/fields/0/id' }],
    ['off_contract', drop('/fields/0/type')],
    ['off_contract', push('/fields', { id: 'pages' })],
  ])('is refused whole as %s: %j', (refused, operation) => {
    expect(apply([put('/fields/0/label', 'Name'), operation])).toMatchObject({ refused });
    expect(body.fields[0]?.label).toBe('Title');
  });

  it.each<Patch[number]>([
    { op: 'add', path: '/fields/0/hasOwnProperty/marked', value: true },
    { op: 'add', path: '/fields/0/__proto__/marked', value: true },
    { op: 'add', path: '/fields/0/__proto__', value: { marked: true } },
    { op: 'add', path: '/fields/map/marked', value: true },
    { op: 'add', path: '/fields/0/id/trim/marked', value: true },
    put('/fields/0/toString', 1),
    drop('/fields/0/valueOf'),
    drop('/fields/length'),
  ])('follows no name that the artifact does not hold itself: %j', (operation) => {
    expect(apply([operation])).toMatchObject({ refused: 'inapplicable' });
    const shared: unknown[] = [
      Object.prototype,
      Reflect.get({}, 'hasOwnProperty'),
      Reflect.get([], 'map'),
      Reflect.get(String.prototype, 'trim'),
    ];
    for (const one of shared) expect(one).not.toHaveProperty('marked');
  });
});
