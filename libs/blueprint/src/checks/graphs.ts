export interface Move {
  /** Empty stands for any state. */
  readonly from: readonly string[];
  readonly to: string;
}

/** The states that no moves lead to from the first. */
export function unreachable(states: readonly string[], moves: readonly Move[]): string[] {
  const reached = new Set(states.slice(0, 1));
  for (let size = 0; size < reached.size;) {
    size = reached.size;
    for (const { from, to } of moves) {
      if (from.length === 0 || from.some((one) => reached.has(one))) reached.add(to);
    }
  }
  return states.filter((one) => !reached.has(one));
}

/** Links that close a circle. Without them there is none. */
export function closingLinks<Link extends { readonly from: string; readonly to: string }>(
  links: readonly Link[],
): Link[] {
  const leaving = new Map<string, Link[]>();
  for (const link of links) leaving.set(link.from, [...(leaving.get(link.from) ?? []), link]);
  const visits = new Map<string, 'open' | 'done'>();
  const closing: Link[] = [];
  const visit = (node: string): void => {
    if (visits.has(node)) return;
    visits.set(node, 'open');
    for (const link of leaving.get(node) ?? []) {
      if (visits.get(link.to) === 'open') closing.push(link);
      else visit(link.to);
    }
    visits.set(node, 'done');
  };
  for (const node of leaving.keys()) visit(node);
  return closing;
}

export const circleInWords = ({ from, to }: { from: string; to: string }): string =>
  (from === to
    ? `Every ${from} requires another, so the first cannot be created. `
    : `${from} requires ${to}, which in turn requires ${from}, so neither can be created first. `) +
  'Make the relation optional, or remove it.';
