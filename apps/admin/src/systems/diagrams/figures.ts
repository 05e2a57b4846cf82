import type { Blueprint } from '#sdk';
import { choiceName } from '../terms';
import type { Figure } from './diagram';
import type { Box } from './layout';

/** With `within`, those entities in full, and by name alone the others that they are related to. */
export function entityFigure(
  artifacts: Blueprint['artifacts'],
  within: readonly string[] | undefined,
  hrefOf: (key: string) => string,
): Figure {
  const entities = artifacts.flatMap((one) => (one.kind === 'entity' ? one.body : []));
  const isInside = (id: string): boolean => within?.includes(id) ?? true;
  const arrows = entities
    .flatMap(({ id, relations }) =>
      relations.map(({ to, label, required, unique }) => ({
        from: id,
        to,
        lines: [unique ? `${label} (1:1)` : label],
        isDashed: !required,
      })),
    )
    .filter(({ from, to }) => isInside(from) || isInside(to));
  const related = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const boxes = entities
    .filter(({ id }) => isInside(id) || related.has(id))
    .map(({ id, label, fields }): Box => ({
      id,
      title: label,
      rows: (isInside(id) ? fields : []).map((one) => [
        one.required ? `${one.label} *` : one.label,
        choiceName(one.type),
      ]),
      href: hrefOf(`entity:${id}`),
      isFaint: !isInside(id),
    }));
  return { boxes, arrows };
}

/** No state's id can be either of these. */
const [START, END] = ['(start)', '(end)'];

/** Actions that make the same move share an arrow. */
export function stateFigure({ states, arrows: moves }: Blueprint['machines'][number]): Figure {
  const arrows = new Map<string, { from: string; to: string; lines: string[] }>();
  for (const move of moves) {
    const [from, to] = [move.from ?? START, move.to ?? END];
    const lines = [...(arrows.get(`${from} ${to}`)?.lines ?? []), move.label];
    arrows.set(`${from} ${to}`, { from, to, lines });
  }
  const dots = [
    ...(moves.some(({ from }) => from === null) ? [START] : []),
    ...(moves.some(({ to }) => to === null) ? [END] : []),
  ];
  return {
    boxes: [...dots.map((id) => ({ id, label: '' })), ...states].map(({ id, label }) => ({
      id,
      title: label,
      rows: [],
    })),
    arrows: [...arrows.values()],
  };
}
