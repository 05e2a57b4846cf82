import { z } from 'zod';
import { Refusal } from '#errors';
import { numeral } from '#rest';
import type { Task } from '#tasks';
import { escapeMarkdown } from '#text';
import { machinesOf } from '../checks/workflows.js';
import { specsOf, type Package } from '../contracts/package.js';
import { programOf } from '../interpreter/perform.js';
import { isApproved, versionOf } from '../versions/versions.js';
import { toJson, toJsonSchema } from './json.js';
import { entityDiagram, stateDiagram } from './mermaid.js';

export const FORMATS = {
  json: { extension: 'json', mediaType: 'application/json' },
  'json-schema': { extension: 'schema.json', mediaType: 'application/schema+json' },
  mermaid: { extension: 'mmd', mediaType: 'text/vnd.mermaid' },
  markdown: { extension: 'md', mediaType: 'text/markdown' },
} as const;

export const ExportOptions = z
  .strictObject({
    format: z.enum(['json', 'json-schema', 'mermaid', 'markdown']).default('json'),
    version: numeral(1, 1_000_000).optional().describe('By default, the latest.'),
    entity: z
      .string()
      .max(100)
      .optional()
      .describe("With mermaid: this entity's states, in place of the entities."),
  })
  .refine(({ format, entity }) => entity === undefined || format === 'mermaid', {
    path: ['entity'],
    error: 'only goes with the format mermaid',
  });
export type ExportOptions = z.infer<typeof ExportOptions>;

export interface Exported {
  /** In ASCII, and none of it a user's. */
  readonly name: string;
  readonly mediaType: string;
  readonly isDraft: boolean;
  readonly bytes: Buffer;
}

function toMermaid(built: Package, entity: string | undefined): string {
  const { entities, actions } = programOf(built);
  if (entity === undefined) return `${entityDiagram(entities.values())}\n`;
  const machines = machinesOf(entities, actions.values());
  const machine = machines.find((one) => one.entity === entity);
  if (machine) return `${stateDiagram(machine)}\n`;
  const known = machines.map((one) => one.entity).join(', ') || 'none';
  throw new Refusal('invalid', `entity: must be one that has states. Those are: ${known}`);
}

/** A Mermaid file holds one diagram, so this is the form that holds them all. */
function toMarkdown(built: Package): string {
  const { entities, actions } = programOf(built);
  const fenced = (diagram: string): string => `\`\`\`mermaid\n${diagram}\n\`\`\``;
  const blocks = [
    `# ${escapeMarkdown(built.name)}`,
    escapeMarkdown(built.purpose),
    fenced(entityDiagram(specsOf(built, 'entity'))),
    ...machinesOf(entities, actions.values()).flatMap((one) => [
      `## ${escapeMarkdown(one.label)}`,
      fenced(stateDiagram(one)),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function exportBlueprint(
  taskId: string,
  task: Task,
  { format, version, entity }: ExportOptions,
): Exported {
  const { revision, content: built } = versionOf(task, version);
  const text = {
    json: () => toJson(built),
    'json-schema': () => toJson(toJsonSchema(built)),
    mermaid: () => toMermaid(built, entity),
    markdown: () => toMarkdown(built),
  }[format]();
  const [isDraft, { extension, mediaType }] = [!isApproved(task, revision), FORMATS[format]];
  return {
    name: `${taskId}${entity ? `-${entity}` : ''}${isDraft ? `-draft-${revision}` : ''}.${extension}`,
    mediaType: `${mediaType}; charset=utf-8`,
    isDraft,
    bytes: Buffer.from(text),
  };
}
