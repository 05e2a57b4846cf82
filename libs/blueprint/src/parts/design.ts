import { groupBy } from '#research';
import type { Action } from '../contracts/action.js';
import type { Behaviour, PlannedAction, Skeleton, Topology } from '../contracts/architecture.js';
import { byId, idsOf } from '../contracts/attributes.js';
import type { Entity } from '../contracts/entity.js';
import type { Role } from '../contracts/experience.js';
import type { Dashboard, Pages } from '../contracts/presentation.js';
import type { Domain, Queries, Requirement } from '../contracts/research.js';

export interface Bodies {
  requirement: Requirement;
  queries: Queries;
  domain: Domain;
  skeleton: Skeleton;
  topology: Topology;
  behaviour: Behaviour;
  entity: Entity;
  action: Action;
  role: Role;
  pages: Pages;
  dashboard: Dashboard;
}
export type KindName = keyof Bodies;

/** What a person gave, and what research found. */
export interface Given {
  readonly brief: string;
  readonly language: 'zh' | 'en';
  readonly searches: boolean;
  readonly sources: readonly { key: string; hash: string; title: string; text: string }[];
}

/** A kind that has one part has the id ''. */
export const keyOf = (kind: KindName, id = ''): string => (id === '' ? kind : `${kind}:${id}`);

function grouped<One>(all: readonly One[], key: (one: One) => string): Map<string, One[]> {
  return new Map(groupBy([...all], key).map((group) => [key(group[0] as One), group]));
}

/**
 * The parts that exist so far, indexed once, so that checking them all takes linear time. It may
 * be incomplete and inconsistent. A part that the architecture no longer names is not in it.
 */
export class Design {
  readonly plannedEntities: ReadonlyMap<string, Skeleton['entities'][number]>;
  readonly plannedRoles: ReadonlyMap<string, Skeleton['roles'][number]>;
  readonly plannedActions: ReadonlyMap<string, PlannedAction>;
  readonly plannedRelations: ReadonlyMap<string, Topology['relations']>;
  readonly plannedStates: ReadonlyMap<string, Entity['states']>;
  readonly entities: ReadonlyMap<string, Entity>;
  readonly actions: ReadonlyMap<string, Action>;
  private readonly byTarget: ReadonlyMap<string, Action[]>;
  private readonly byActor: ReadonlyMap<string, { action: Action }[]>;

  constructor(
    readonly given: Given,
    readonly bodies: ReadonlyMap<string, unknown>,
  ) {
    const { lifecycles = [], actions: planned = [] } = this.get('behaviour') ?? {};
    this.plannedEntities = byId(this.get('skeleton')?.entities ?? []);
    this.plannedRoles = byId(this.get('skeleton')?.roles ?? []);
    this.plannedActions = byId(planned);
    this.plannedRelations = grouped(this.get('topology')?.relations ?? [], ({ from }) => from);
    this.plannedStates = new Map(lifecycles.map(({ entity, states }) => [entity, states]));
    this.entities = byId(this.all('entity'));
    const actions = this.all('action');
    this.actions = byId(actions);
    this.byTarget = grouped(actions, ({ target }) => target);
    const parts = actions.flatMap((action) => action.actors.map((actor) => ({ actor, action })));
    this.byActor = grouped(parts, ({ actor }) => actor);
  }

  get<Name extends KindName>(kind: Name, id = ''): Bodies[Name] | undefined {
    return this.bodies.get(keyOf(kind, id)) as Bodies[Name] | undefined;
  }

  /** The parts of a kind that there should be. */
  ids(kind: KindName): string[] {
    if (kind === 'entity' || kind === 'pages') return [...this.plannedEntities.keys()];
    if (kind === 'role' || kind === 'dashboard') return [...this.plannedRoles.keys()];
    if (kind === 'action') return [...this.plannedActions.keys()];
    return kind === 'queries' && !this.given.searches ? [] : [''];
  }

  all<Name extends KindName>(kind: Name): Bodies[Name][] {
    return this.ids(kind).flatMap((id) => {
      const body = this.get(kind, id);
      return body ? [body] : [];
    });
  }

  actionsOn(entity: string): readonly Action[] {
    return this.byTarget.get(entity) ?? [];
  }

  actionsBy(role: string): Action[] {
    return [...new Set(this.byActor.get(role)?.map(({ action }) => action))];
  }

  /** The keys of an entity and of those that it refers to. */
  around(entity: string): string[] {
    const others = this.entities.get(entity)?.relations.map(({ to }) => to) ?? [];
    return [entity, ...others].map((id) => keyOf('entity', id));
  }

  with(changes: Iterable<readonly [string, unknown]>): Design {
    return new Design(this.given, new Map([...this.bodies, ...changes]));
  }
}

export const actionKeys = (actions: readonly Action[]): string[] =>
  idsOf(actions).map((id) => keyOf('action', id));
