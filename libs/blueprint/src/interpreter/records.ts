import { attributeAt, attributesOf, misfitOf, splitPath } from '../contracts/attributes.js';
import type { Attribute, Entities } from '../contracts/attributes.js';
import type { Entity } from '../contracts/entity.js';
import type { Value } from './values.js';

export interface Row {
  readonly entity: string;
  /** By field, by relation and, if the entity has states, under `state`. */
  readonly values: Readonly<Record<string, Value>>;
}

export interface Store {
  /** Oldest first. */
  readonly rows: ReadonlyMap<string, Row>;
  /** How many were ever created, so that no id is given twice. */
  readonly created: number;
}

export const EMPTY: Store = { rows: new Map(), created: 0 };

/** A working copy of the records, seen from the one that an action is on. */
export class Draft {
  readonly rows: Map<string, Row>;
  readonly touched = new Set<string>();

  constructor(
    private readonly entities: Entities,
    private readonly target: Entity,
    readonly id: string,
    store: Store,
  ) {
    this.rows = new Map(store.rows);
  }

  create(state: string | undefined): void {
    const blank = [...attributesOf(this.target).values()].map(({ id, type }): [string, Value] => [
      id,
      type === 'state' ? (state ?? null) : null,
    ]);
    this.rows.set(this.id, { entity: this.target.id, values: Object.fromEntries(blank) });
    this.touched.add(this.id);
  }

  attribute(path: string): Attribute {
    const attribute = attributeAt(this.target, path, this.entities);
    if (!attribute) throw new Error(`The package is not valid: ${this.target.id} has no ${path}`);
    return attribute;
  }

  /** Through an empty relation, everything is empty. */
  read(path: string): Value {
    return this.rows.get(this.ownerOf(path))?.values[splitPath(path).name] ?? null;
  }

  /** Through an empty relation, nothing is written. */
  write(path: string, value: Value): void {
    const id = this.ownerOf(path);
    const row = this.rows.get(id);
    if (!row) return;
    this.rows.set(id, { ...row, values: { ...row.values, [splitPath(path).name]: value } });
    this.touched.add(id);
  }

  /** For each attribute of each changed record, why it cannot stand, or undefined. */
  *faults(): Iterable<string | undefined> {
    for (const id of this.touched) {
      const row = this.rows.get(id);
      const entity = this.entities.get(row?.entity ?? '');
      if (!row || !entity) continue;
      for (const attribute of attributesOf(entity).values()) {
        const value = row.values[attribute.id] ?? null;
        const isTaken = ([other, one]: [string, Row]): boolean =>
          other !== id && one.entity === row.entity && one.values[attribute.id] === value;
        const clash = attribute.unique && value !== null && [...this.rows].some(isTaken);
        const fault = misfitOf(attribute, value) ?? (clash ? 'must be unique' : undefined);
        yield fault && `${row.entity}.${attribute.id} ${fault}.`;
      }
    }
  }

  /** A record that refers to the one that the action is on. */
  referrer(): string | undefined {
    const refers = ({ entity, values }: Row): boolean =>
      this.entities.get(entity)?.relations.some(({ id }) => values[id] === this.id) === true;
    return [...this.rows].find(([id, row]) => id !== this.id && refers(row))?.[0];
  }

  private ownerOf(path: string): string {
    const { on } = splitPath(path);
    return on === null ? this.id : String(this.read(on));
  }
}
