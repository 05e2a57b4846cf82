import type { Machine } from '../checks/workflows.js';
import type { Entity } from '../contracts/entity.js';

/**
 * Everything but letters, digits and single spaces becomes an entity code, so no label is syntax,
 * a directive or markup. Mermaid takes any line with "direction LR" in it for that statement.
 */
export function asText(label: string): string {
  const code = (character: string): string => `#${character.codePointAt(0)};`;
  return label.replace(/[^\p{L}\p{N}\p{M} ]|[ﬂ]|(?<=direction) |^ | $/giu, code);
}

/** With prefixes, since an id may be one of Mermaid's keywords. */
export function entityDiagram(entities: Iterable<Entity>): string {
  const lines = [...entities].flatMap(({ id, label, fields, relations }) => [
    `e_${id}["${asText(label)}"] {`,
    ...fields.map(
      (one) =>
        `  ${one.type} ${attributeName(one.id)}${one.unique ? ' UK' : ''} "${asText(one.label)}"`,
    ),
    '}',
    ...relations.map(
      (one) =>
        `e_${id} ${one.unique ? '|o' : '}o'}--${one.required ? '||' : 'o|'} e_${one.to} : "${asText(one.label)}"`,
    ),
  ]);
  return ['erDiagram', ...lines].join('\n  ');
}

/** These would be read as the marks of keys. */
const attributeName = (id: string): string => (/^[pfu]k$/.test(id) ? `${id}_` : id);

export function stateDiagram({ states, arrows }: Machine): string {
  const name = (state: string | null): string => (state === null ? '[*]' : `s_${state}`);
  return [
    'stateDiagram-v2',
    ...states.map(({ id, label }) => `state "${asText(label)}" as ${name(id)}`),
    ...arrows.map(({ from, to, label }) => `${name(from)} --> ${name(to)} : ${asText(label)}`),
  ].join('\n  ');
}
