import { hashValue } from '#text';

export type Properties = Readonly<Record<string, unknown>>;

const isSame = (one: unknown, other: unknown): boolean => hashValue(one) === hashValue(other);

/** An actor is its own name, a relation or state has an `id`, and a transition is `on` something. */
function nameOf(item: unknown): unknown {
  if (typeof item !== 'object' || item === null) return item;
  const { id, on } = item as Properties;
  return id ?? on;
}

const byName = (list: unknown): Map<unknown, unknown> =>
  new Map(Array.isArray(list) ? list.map((item) => [nameOf(item), item]) : []);

function mergedList(own: unknown, before: unknown, after: unknown[]): unknown[] {
  const [mine, old, next] = [byName(own), byName(before), byName(after)];
  const planned = [...next].flatMap(([name, item]) =>
    isSame(old.get(name), item) ? (mine.get(name) ?? []) : [item],
  );
  const added = [...mine].flatMap(([name, item]) =>
    old.has(name) || next.has(name) ? [] : [item],
  );
  const all = [...planned, ...added];
  // Each side removed what the other kept, and an action cannot do without actors.
  return all.length === 0 && typeof after[0] === 'string' ? after : all;
}

/** Makes in `body` the changes that lead from `before` to `after`, and keeps its other differences. */
export function merged(body: Properties, before: Properties, after: Properties): Properties {
  const changed = Object.entries(after)
    .filter(([name, value]) => !isSame(before[name], value))
    .map(([name, value]): [string, unknown] => [
      name,
      Array.isArray(value) ? mergedList(body[name], before[name], value) : value,
    ]);
  return { ...body, ...Object.fromEntries(changed) };
}
