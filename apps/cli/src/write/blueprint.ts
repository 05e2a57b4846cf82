import type { Command } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { EditBlueprint, type DesignView, type Preview } from '#blueprint';
import type { Receipt } from '#task-api';
import { count } from '#text';
import { tell } from '../terminal.js';
import type { Questions } from './questions.js';

/** Enough to decide on. `imprimatur export` has the whole. */
export function describeDesign({ system, artifacts, walks }: DesignView): string {
  if (!system) return '';
  const entities = artifacts.flatMap(({ kind, body }) => (kind === 'entity' ? body : []));
  const actions = artifacts.flatMap(({ kind, body }) => (kind === 'action' ? body : []));
  const labels = (all: readonly { label: string }[]): string =>
    all.map(({ label }) => label).join(', ');
  const modules = system.modules.flatMap((module) => [
    `\n${module.label}`,
    ...module.entities.flatMap(({ id, label }) => {
      const {
        fields = [],
        relations = [],
        states = [],
      } = entities.find((one) => one.id === id) ?? {};
      const lines = {
        Fields: labels([...fields, ...relations]),
        States: labels(states),
        Actions: labels(actions.filter(({ target }) => target === id)),
      };
      const given = Object.entries(lines).filter(([, text]) => text !== '');
      return [`  ${label}`, ...given.map(([title, text]) => `    ${title}: ${text}`)];
    }),
  ]);
  const completed = walks.filter(({ blocked }) => blocked === null).length;
  const run =
    walks.length > 0
      ? [`Dry run: ${completed} of ${count(walks.length, 'journey')} completed`]
      : [];
  return [
    `${system.name}: ${system.purpose}`,
    ...modules,
    `\nRoles: ${labels(system.roles)}`,
    ...run,
    '',
  ].join('\n');
}

function describePreview(preview: Preview): string {
  const { edited, designed, patched, followed, removed, possible, unchanged, calls } = preview;
  const shown = (value: unknown): string => JSON.stringify(value) ?? 'nothing';
  const effects = {
    'To be designed': designed,
    'To be patched': patched,
    'To be brought into line': followed,
    'To be removed': removed,
    'To be checked again': possible,
  };
  return [
    ...edited.flatMap(({ key, differences }) =>
      differences.map(
        ({ path, before, after }) => `${key} ${path}: ${shown(before)} → ${shown(after)}`,
      ),
    ),
    ...Object.entries(effects).flatMap(([title, keys]) =>
      keys.length > 0 ? `${title}: ${keys.join(', ')}` : [],
    ),
    `${count(unchanged, 'artifact')} will not change. It takes ${count(calls, 'model call')} or more.`,
  ].join('\n');
}

/** Shows what the proposed change would set off, and asks. Null leaves it open. */
export async function answerProposal(
  id: string,
  { instruction, changes }: NonNullable<DesignView['proposal']>,
  preview: Preview,
  questions: Questions,
  caller: Principal,
): Promise<Command<Receipt> | null> {
  tell(`\nProposed for “${instruction}”:\n${describePreview(preview)}`);
  const typed = await questions.ask('Apply this change? [y]es, [d]iscard, [N]ot now: ');
  if (/^(y|yes|是)$/i.test(typed))
    return new EditBlueprint(id, 'EditBlueprint', { changes }, caller);
  return /^(d|discard)$/i.test(typed) ? new EditBlueprint(id, 'DiscardProposal', {}, caller) : null;
}
