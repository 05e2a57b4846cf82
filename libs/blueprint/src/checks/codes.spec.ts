import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import type { Operation } from 'rfc6902';
import { z } from 'zod';
import {
  changed,
  designFor,
  drop,
  patched,
  push,
  put,
} from '../../../../test/support/blueprints/designs.js';
import { constant, input } from '../../../../test/support/blueprints/notation.js';
import {
  EXPENSES,
  GREENHOUSE,
  LIBRARY,
  systemOf,
} from '../../../../test/support/blueprints/systems.js';
import { agents } from '../agents/agents.js';
import type { Package } from '../contracts/package.js';
import { placeOf, validate } from '../kinds/kinds.js';
import { compile } from '../package/compile.js';
import { checkPackage, verify } from '../package/verify.js';
import { CODES, type Code } from './codes.js';

const library = designFor(LIBRARY);
const backToLoan = { id: 'loan', label: 'Loan', to: 'loan', required: true, unique: false };
const secondBook = { id: 'swap', label: 'Swap', to: 'book', required: false, unique: false };

/** For each code that a program raises, an artifact and a change to it that has that fault. */
const FAULTS: Partial<Record<Code, [key: string, ...Operation[]]>> = {
  'skeleton.duplicate_id': ['skeleton', put('/roles/1/id', 'librarian')],
  'skeleton.unknown_module': ['skeleton', put('/entities/0/module', 'attic')],
  'skeleton.empty_module': ['skeleton', push('/modules', { id: 'attic', label: 'Attic' })],
  'topology.duplicate_id': ['topology', put('/relations/1/id', 'author')],
  'topology.unknown_entity': ['topology', put('/relations/0/to', 'ghost')],
  'topology.required_cycle': ['topology', push('/relations', { from: 'book', ...backToLoan })],
  'behaviour.duplicate_id': ['behaviour', put('/actions/1/id', 'add_author')],
  'behaviour.unknown_entity': ['behaviour', put('/actions/4/target', 'ghost')],
  'behaviour.unknown_role': ['behaviour', put('/actions/0/actors/0', 'ghost')],
  'behaviour.unknown_state': ['behaviour', put('/actions/5/moves/0/from/0', 'lost')],
  'behaviour.unrelated_move': ['behaviour', put('/actions/5/moves/0/entity', 'fine')],
  'behaviour.ambiguous_move': ['topology', push('/relations', { from: 'loan', ...secondBook })],
  'behaviour.never_created': ['behaviour', drop('/actions/0')],
  'behaviour.unreachable_state': ['entity:book', push('/states', { id: 'lost', label: 'Lost' })],
  'entity.duplicate_id': ['entity:book', put('/fields/0/id', 'author')],
  'entity.reserved_id': ['entity:book', put('/fields/0/id', 'id')],
  'entity.no_data': ['entity:shelf', put('/fields', [])],
  'entity.bad_constraint': ['entity:book', put('/fields/0/type', 'choice')],
  'entity.unknown_entity': ['entity:book', put('/relations/0/to', 'ghost')],
  'entity.required_cycle': ['entity:book', push('/relations', backToLoan)],
  'action.duplicate_id': ['action:add_book', put('/inputs/1/field', 'title')],
  'action.unknown_role': ['action:add_book', put('/actors/0', 'ghost')],
  'action.unknown_field': ['entity:member', put('/fields/2/id', 'borrowed')],
  'action.unknown_state': ['action:lend_book', put('/transitions/0/to', 'lost')],
  'action.unknown_input': ['action:lend_book', put('/effects/0/operand', input('due'))],
  'action.bad_operand': ['action:lend_book', put('/effects/1/operand', constant('one'))],
  'action.bad_operation': ['action:lend_book', put('/effects/1/field', 'member.name')],
  'action.unused_input': ['action:correct_book', put('/inputs/0/stored', false)],
  'action.required_not_set': ['action:lend_book', drop('/effects/0')],
  'action.does_nothing': ['action:correct_book', put('/inputs', [])],
  'action.field_never_set': ['action:return_book', drop('/effects/0')],
  'role.duplicate_id': ['role:reader', put('/journeys/1/id', 'reserve')],
  'role.unknown_entity': ['role:reader', push('/navigation', 'ghost')],
  'role.unknown_action': ['role:reader', put('/journeys/0/steps/0/action', 'steal')],
  'role.not_an_actor': ['role:reader', put('/journeys/0/steps/0/action', 'lend_book')],
  'role.action_out_of_reach': ['role:reader', drop('/navigation/0')],
  'role.nothing_to_open': ['role:reader', put('/navigation', [])],
  'role.no_journey': ['role:reader', put('/journeys', [])],
  'role.journey_blocked': [
    'role:reader',
    push('/journeys/2/steps', { role: 'reader', action: 'pay_fine' }),
  ],
  'pages.duplicate_id': ['pages:book', push('/list/fields', 'title')],
  'pages.unknown_field': ['pages:loan', push('/list/fields', 'book.colour')],
  'pages.unknown_action': ['pages:book', push('/list/actions', 'pay_fine')],
  'pages.no_data': ['pages:book', put('/list/fields', [])],
  'pages.field_not_shown': ['pages:book', drop('/detail/fields/3')],
  'pages.action_not_offered': ['pages:book', drop('/detail/actions/0')],
  'pages.form_missing': ['pages:book', drop('/forms/0')],
  'dashboard.no_data': ['dashboard:reader', put('/widgets', [])],
  'dashboard.closed_entity': ['dashboard:reader', put('/widgets/0/entity', 'shelf')],
  'dashboard.unknown_state': ['dashboard:reader', put('/widgets/0/state', 'lost')],
  'dashboard.bad_measure': ['dashboard:reader', put('/widgets/0/measure', 'sum')],
};

const PACKAGE_FAULTS: Partial<Record<Code, Operation>> = {
  'package.duplicate_node': put('/nodes/1/id', 'module:catalogue'),
  'package.dangling_edge': put('/edges/0/to', 'entity:ghost'),
  'package.hash_mismatch': put('/name', 'Another'),
};

describe('the checks', () => {
  it.each([LIBRARY, GREENHOUSE, EXPENSES, systemOf(20)])('find nothing in “$brief”', (system) => {
    const design = designFor(system);
    expect([...validate(design), ...verify(compile(design)).findings]).toEqual([]);
  });

  it.each(Object.entries(FAULTS))(
    'find %s, in an artifact of the stage that owns it',
    (code, [key, ...patch]) => {
      const design = changed(library, key, ...patch);
      const findings = validate(design);
      const found = (findings.length > 0 ? findings : verify(compile(design)).findings).find(
        (one) => one.code === code,
      );
      const { stage, name } = placeOf(found?.key ?? '')?.kind ?? {};
      expect([stage, name]).toEqual([CODES[code as Code].stage, code.split('.')[0]]);
      // Or a repair would have no path that it may change.
      expect(design.bodies.get(found?.key ?? '')).toHaveProperty([found?.path.split('/')[1] ?? '']);
    },
  );

  it.each(Object.entries(PACKAGE_FAULTS))('find %s', (code, operation) => {
    const findings = checkPackage(patched(compile(library), [operation]) as Package);
    expect(findings.map((one) => one.code)).toContain(code);
  });
});

describe('the registry', () => {
  const ofCritics = [agents.architectureCritic, agents.actionCritic].flatMap((agent) => {
    const schema = JSON.stringify(
      z.toJSONSchema(agent.schema({ language: 'en', material: '', size: 0 })),
    );
    const codes = JSON.parse(/"enum":(\[.*?\])/.exec(schema)?.[1] ?? '[]') as Code[];
    return codes.map((code) => ({ code, prompt: agent.prompt.system }));
  });

  it('holds just the codes that a check or a critic can raise', () => {
    const raised = [
      ...Object.keys({ ...FAULTS, ...PACKAGE_FAULTS }),
      ...ofCritics.map(({ code }) => code),
    ];
    expect(Object.keys(CODES).sort()).toEqual(raised.sort());
  });

  it('holds every code that the sources and prompts name', () => {
    const root = new URL('..', import.meta.url);
    const named = readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!spec|codes)\.(ts|md)$/.test(name))
      .flatMap(
        (name) =>
          readFileSync(new URL(name, root), 'utf8').match(
            /(?<=')[a-z]+\.[a-z]+_[a-z_]+(?=')|(?<=^- )[a-z]+\.\w+(?=:)/gm,
          ) ?? [],
      );
    expect([...new Set(named)].sort()).toEqual(Object.keys(CODES).sort());
  });

  it("tells each critic its codes, and gives each to its artifact's stage", () => {
    for (const { code, prompt } of ofCritics) {
      expect(prompt).toContain(`- ${code}:`);
      expect(placeOf(code.split('.')[0] ?? '')?.kind.stage).toBe(CODES[code].stage);
    }
  });
});
