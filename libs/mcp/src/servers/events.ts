import { z } from 'zod';
import { eventType, type EventOf } from '#event-log';

/** One stream for all, so that one verified read says which tools may be called. */
export const SERVERS_STREAM = 'mcp/servers';

const texts = z.record(z.string(), z.string());
const json = z.record(z.string(), z.unknown());

/** As an administrator gave it: secrets are references. */
export const Connection = z.discriminatedUnion('transport', [
  z.strictObject({
    transport: z.literal('stdio'),
    command: z.string(),
    args: z.array(z.string()),
    env: texts,
  }),
  z.strictObject({ transport: z.literal('http'), url: z.string(), headers: texts }),
]);
export type Connection = z.infer<typeof Connection>;

/** All that a server says of a tool and that bears on its use. A confirmation is bound to it. */
export const Definition = z.strictObject({
  name: z.string(),
  description: z.string(),
  inputSchema: json,
  outputSchema: json.nullable(),
  annotations: json,
});
export type Definition = z.infer<typeof Definition>;

const Options = z.strictObject({
  connection: Connection,
  enabled: z.boolean(),
  autoApprove: z.boolean(),
});
export type Options = z.infer<typeof Options>;

const server = z.string();

export const mcpEvents = {
  'mcp/server_added': eventType(Options.extend({ server }).describe('An MCP server was added.')),
  'mcp/server_changed': eventType(
    Options.partial().extend({ server }).describe('Its connection or options changed.'),
  ),
  'mcp/server_deleted': eventType(z.strictObject({ server }).describe('It was deleted.')),
  'mcp/tools_synced': eventType(
    z
      .strictObject({ server, tools: z.array(Definition), removed: z.array(z.string()) })
      .describe('How its tools differ from the last list. `tools` are the new and the changed.'),
  ),
  'mcp/tools_confirmed': eventType(
    z
      .strictObject({ server, tools: z.array(z.string()), automatic: z.boolean() })
      .describe(
        'These tools, as they are listed at this point, were confirmed to only read. `automatic` ' +
          'confirmations lapse with `autoApprove`.',
      ),
  ),
  'mcp/tool_revoked': eventType(
    z.strictObject({ server, tool: z.string() }).describe("A tool's confirmation was taken back."),
  ),
};
export type McpEvent = EventOf<typeof mcpEvents>;
