import { z } from 'zod';
import { wholeNumber } from './formats.js';
import { Hosts, listOf } from './web.js';

const WORD = /(?:"[^"]*"|'[^']*'|[^\s;"'])+|;/g;

/** Command lines with `;` between them. Quotes hold a word together, and no shell ever reads it. */
const Commands = z.string().transform((text, context) => {
  if (text.replace(WORD, '').trim() !== '') context.addIssue('has a quote that is not closed');
  const commands: string[][] = [[]];
  for (const word of text.match(WORD) ?? []) {
    if (word === ';') commands.push([]);
    else commands.at(-1)?.push(word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  }
  return commands.filter((words) => words.length > 0);
});

export const McpVariables = z.object({
  MCP_ENABLED: z
    .stringbool('must be true or false')
    .default(false)
    .describe(
      'Whether roles may use the tools of MCP servers. Without it, none is started or ' +
        'contacted.',
    ),
  MCP_STDIO_COMMANDS: Commands.default([]).describe(
    'The programs that may be started, with all their arguments, separated by semicolons. ' +
      'Quotes hold a word together, and no shell reads them.',
  ),
  MCP_STDIO_ENV: listOf(
    z.string().regex(/^[A-Za-z_]\w*$/),
    'must be names of variables, such as GITHUB_TOKEN,BRAVE_API_KEY',
  )
    .default([])
    .describe(
      'The variables that an administrator may set for those programs, separated by commas.',
    ),
  MCP_ALLOW_HOSTS: Hosts.describe(
    'Hosts that may be private or use plain HTTP, such as localhost:8931,*.corp.example.',
  ),
  MCP_TIMEOUT_MS: wholeNumber(1, 600_000)
    .default(30_000)
    .describe('The deadline for connecting, for listing the tools, and for one call.'),
});

export interface McpSettings {
  readonly enabled: boolean;
  /** The only programs that may be started, each with all of its arguments. */
  readonly commands: readonly (readonly string[])[];
  /** The only variables that an administrator may set for them. */
  readonly commandVariables: readonly string[];
  /** Reached even though their addresses are not public, or by plain HTTP. */
  readonly allowedHosts: readonly string[];
  readonly timeoutMs: number;
  /** What `{{ENV:MCP_...}}` can refer to: every such variable but the settings above. */
  readonly secrets: ReadonlyMap<string, string>;
}

export function toMcp(
  variables: z.infer<typeof McpVariables>,
  environment: Readonly<Record<string, string | undefined>>,
): McpSettings {
  const secrets = Object.entries(environment)
    .map(([name, value = '']) => [name, value.trim()] as const)
    .filter(([name, value]) => /^MCP_\w+$/.test(name) && !(name in McpVariables.shape) && value);
  return {
    enabled: variables.MCP_ENABLED,
    commands: variables.MCP_STDIO_COMMANDS,
    commandVariables: variables.MCP_STDIO_ENV,
    allowedHosts: variables.MCP_ALLOW_HOSTS,
    timeoutMs: variables.MCP_TIMEOUT_MS,
    secrets: new Map(secrets),
  };
}
