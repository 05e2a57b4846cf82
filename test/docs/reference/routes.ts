import { Role } from '#access';
import { capitalised, code, codes, described, fieldsOf } from './markdown.js';
import { groupedTables, page, type ObjectSchema } from './markdown.js';

interface Schema extends ObjectSchema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
}

interface Operation {
  readonly summary?: string;
  readonly tags: readonly string[];
  readonly parameters: readonly { name: string; in: string; required?: boolean }[];
  readonly requestBody?: { readonly content: Readonly<Record<string, { schema: Schema }>> };
  readonly 'x-roles'?: readonly string[];
}

export interface OpenApi {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

export function whoMay(roles: readonly string[] | undefined): string {
  if (!roles) return 'Open';
  if (Role.options.every((role) => roles.includes(role))) return 'Any';
  return roles.filter((role) => role !== 'admin').join(', ') || 'admin';
}

function inputOf({ parameters, requestBody }: Operation, { components }: OpenApi): string {
  const resolved = (schema: Schema): Schema => {
    const named = components.schemas[schema.$ref?.split('/').at(-1) ?? ''] ?? schema.allOf?.[0];
    return named ? resolved(named) : schema;
  };
  const isPaged = parameters.some(({ name }) => name === 'cursor');
  const query = parameters
    .filter((one) => one.in === 'query' && !(isPaged && ['cursor', 'limit'].includes(one.name)))
    .map(({ name, required }) => (required ? name : `${name}?`));
  const bodies = Object.entries(requestBody?.content ?? {})
    .map(([type, { schema }]) => (type === 'application/json' ? fieldsOf(resolved(schema)) : type))
    .filter(Boolean);
  return [
    ...(isPaged ? ['Paged.'] : []),
    ...(query.length > 0 ? [`Query: ${codes(query)}.`] : []),
    ...(bodies.length > 0 ? [`Body: ${bodies.join(', or ')}.`] : []),
  ].join(' ');
}

export function routesPage(api: OpenApi): string {
  const rows = Object.entries(api.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      group: capitalised(operation.tags[0] ?? 'other').replace('Mcp', 'MCP'),
      cells: [
        code(`${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
        described(path, operation.summary),
        whoMay(operation['x-roles']),
        inputOf(operation, api),
      ],
    })),
  );
  return page(
    'REST routes',
    'All but those of health are under `/api/v1`. An administrator may use every route, and `?` ' +
      "marks what is optional. A server's `/openapi.json` has each field's type and limits, and " +
      'the answers. [API and CLI](../api.md#rest) has paging and the other conventions.',
    ...groupedTables(
      ['Route', 'Does', 'Roles', 'Takes'],
      rows.toSorted((a, b) => a.group.localeCompare(b.group, 'en')),
    ),
  );
}
