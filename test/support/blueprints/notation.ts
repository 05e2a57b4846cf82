// A short notation for what a model might reply about one system.

export interface SystemText {
  readonly brief: string;
  readonly name: string;
  /** Names are `id` or `id=Label`. */
  readonly roles: readonly string[];
  readonly modules: Readonly<Record<string, Readonly<Record<string, EntityText>>>>;
  /** By role, each journey's actions. A step is the role's own unless it is `role/action`. */
  readonly journeys: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export interface EntityText {
  /** `name:type`, then `!` if required and `*` if unique, then `:0..9` or `:one|two`. */
  readonly fields: string;
  /** `name>entity`, with `!` and `*` as for fields. */
  readonly refers?: string;
  readonly states?: string;
  readonly actions: Readonly<Record<string, ActionText>>;
}

export interface ActionText {
  readonly by: string;
  readonly kind?: 'create' | 'delete';
  /** `entity:from>to`. */
  readonly moves?: string;
  /** Fields, with `?` after one that is only an operand. */
  readonly inputs?: string;
  readonly when?: readonly (readonly [
    field: string,
    test: string,
    operand: Operand,
    message: string,
  ])[];
  readonly effects?: readonly (readonly [op: string, field: string, operand: Operand])[];
}

type Operand = { from: string; value: unknown } | null;
type Named = { id: string; label: string };

export const constant = (value: unknown): Operand => ({ from: 'constant', value });
export const input = (value: string): Operand => ({ from: 'input', value });
export const field = (value: string): Operand => ({ from: 'field', value });
export const today = (value = 0): Operand => ({ from: 'today', value });

const words = (text = ''): string[] => text.split(' ').filter(Boolean);

function named(text: string): Named {
  const [id = '', label = id.replaceAll('_', ' ').replace(/^./, (one) => one.toUpperCase())] =
    text.split('=');
  return { id, label };
}

const marks = (text: string): object => ({
  required: text.includes('!'),
  unique: text.includes('*'),
});
const unmarked = (text: string): string => text.replace(/[!*?]/g, '');

function fieldOf(
  text: string,
): Named & { type: string } & Record<'min' | 'max' | 'options', unknown> {
  const [name = '', type = '', rest = ''] = unmarked(text).split(':');
  const [min, max] = (rest.includes('..') ? rest : '..')
    .split('..')
    .map((one) => (one ? Number(one) : null));
  const options = type === 'choice' ? rest.split('|') : [];
  return { ...named(name), type, ...marks(text), min, max, options };
}

function planOf(
  name: string,
  target: string,
  { by, kind, moves }: ActionText,
): Named & { actors: string[]; target: string; kind: string; moves: object[] } {
  const moved = words(moves).map((move) => {
    const [entity, from = '', to] = move.split(/[:>]/);
    return { entity, relation: null, from: from.split('|').filter(Boolean), to };
  });
  return { ...named(name), actors: words(by), target, kind: kind ?? 'update', moves: moved };
}

/** By the key of the artifact that each is for. */
export function repliesOf(system: SystemText): Map<string, object> {
  const entities = Object.entries(system.modules).flatMap(([module, own]) =>
    Object.entries(own).map(([name, text]) => ({ ...named(name), module: named(module).id, text })),
  );
  const relationsOf = ({ id: from, text }: (typeof entities)[number]): Named[] =>
    words(text.refers).map((one) => {
      const [name = '', to] = unmarked(one).split('>');
      return { from, to, ...named(name), ...marks(one) };
    });
  const actions = entities.flatMap(({ id, text }) =>
    Object.entries(text.actions).map(([name, one]) => planOf(name, id, one)),
  );
  const roles = system.roles.map(named);
  const records = entities.map(({ label, text }) => ({
    name: label,
    holds: words(text.fields).map((one) => fieldOf(one).label),
  }));
  const replies = new Map<string, object>(
    Object.entries({
      requirement: {
        goal: system.brief,
        users: roles.slice(0, 12).map(({ label }) => label),
        needs: actions.slice(0, 40).map(({ label }) => label),
      },
      queries: { queries: [system.name] },
      domain: { terms: [], concepts: [], records: records.slice(0, 30), relationships: [] },
      skeleton: {
        name: system.name,
        purpose: system.brief,
        modules: Object.keys(system.modules).map(named),
        entities: entities.map(({ id, label, module }) => ({ id, label, module, purpose: label })),
        roles,
      },
      topology: { relations: entities.flatMap(relationsOf) },
      behaviour: {
        lifecycles: entities.flatMap(({ id, text }) =>
          text.states ? { entity: id, states: words(text.states).map(named) } : [],
        ),
        actions,
      },
    }),
  );
  for (const entity of entities) {
    const fields = words(entity.text.fields).map(fieldOf);
    const all = [...fields, ...relationsOf(entity)];
    const own = Object.entries(entity.text.actions).map(([name, text]) => ({
      ...named(name),
      ...text,
    }));
    replies.set(`entity:${entity.id}`, { fields });
    for (const { id, inputs, when = [], effects = [] } of own) {
      replies.set(`action:${id}`, {
        inputs: words(inputs).map((one) => ({
          field: unmarked(one),
          label: all.find((other) => other.id === unmarked(one))?.label ?? one,
          stored: !one.endsWith('?'),
        })),
        preconditions: when.map(([path, test, operand, message]) => ({
          field: path,
          test,
          operand,
          message,
        })),
        effects: effects.map(([op, path, operand]) => ({ op, field: path, operand })),
      });
    }
    const page = (shown: string[], creates: boolean): object => ({
      label: entity.label,
      fields: shown,
      actions: own.flatMap(({ id, kind }) => ((kind === 'create') === creates ? id : [])),
    });
    const shown = [...all.map(({ id }) => id), ...(entity.text.states ? ['state'] : [])];
    const forms = own.flatMap(({ id, label, inputs }) => (inputs ? { action: id, label } : []));
    replies.set(`pages:${entity.id}`, {
      list: page(shown.slice(0, 3), true),
      detail: page(shown, false),
      forms,
    });
  }
  for (const { id, label } of roles) {
    const navigation = [
      ...new Set(actions.flatMap(({ actors, target }) => (actors.includes(id) ? target : []))),
    ];
    const journeys = Object.entries(system.journeys[id] ?? {}).map(([name, steps]) => ({
      ...named(name),
      steps: words(steps).map((step) => ({
        role: step.includes('/') ? step.split('/')[0] : id,
        action: step.split('/').at(-1),
      })),
    }));
    const widgets = navigation
      .slice(0, 3)
      .map((entity) => ({ label: entity, entity, measure: 'count', field: null, state: null }));
    replies.set(`role:${id}`, { navigation, journeys });
    replies.set(`dashboard:${id}`, { label, widgets });
  }
  return replies;
}
