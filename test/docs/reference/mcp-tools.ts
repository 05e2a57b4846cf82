import { z } from 'zod';
import { TOOLS } from '../../../libs/mcp-server/src/offer.js';
import { code, fieldsOf, page, table } from './markdown.js';
import { whoMay } from './routes.js';

export function mcpToolsPage(): string {
  const rows = TOOLS.map(({ name, description, input, allowed }) => [
    code(name),
    description,
    whoMay(allowed),
    fieldsOf(z.toJSONSchema(input, { io: 'input' })),
  ]);
  return page(
    'MCP tools',
    'What [the MCP server](../api.md#the-mcp-server) offers, in the words that an assistant sees. ' +
      '`?` marks an optional field.',
    table(['Tool', 'Description', 'Roles', 'Takes'], rows),
  );
}
