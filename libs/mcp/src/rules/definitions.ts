import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Redact } from '#config';
import { cutTo } from '#text';
import type { Definition } from '../servers/events.js';
import { wordsOf } from './writes.js';

const MAX_CHARACTERS = 32_000;
const MAX_DEPTH = 40;

/** A server's tools with no secret left in them, and a sentence for each that is left out. */
export function definitionsOf(
  listed: readonly Tool[],
  redact: Redact,
): { tools: Definition[]; skipped: string[] } {
  const tools = new Map<string, Definition>();
  const skipped: string[] = [];
  for (const tool of listed) {
    const { title, inputSchema, outputSchema = null, annotations = {} } = tool;
    const { name, description = title ?? '' } = tool;
    const given = { name, description, inputSchema, outputSchema, annotations };
    const fault = faultOf(tool, given, redact) ?? (tools.has(name) && 'it is listed twice');
    if (fault) skipped.push(`${cutTo(redact(name), 130)}: ${fault}`);
    else tools.set(name, cleaned(given, redact) as Definition);
  }
  return { tools: [...tools.values()], skipped };
}

function faultOf({ name, execution }: Tool, given: object, redact: Redact): string | undefined {
  if (!/^[\w.-]{1,128}$/.test(redact(name))) return 'MCP does not allow such a name';
  if (execution?.taskSupport === 'required') return 'it runs only as an MCP task';
  if (isTooDeep(given, MAX_DEPTH) || JSON.stringify(given).length > MAX_CHARACTERS) {
    return `its definition is over ${MAX_CHARACTERS} characters or ${MAX_DEPTH} levels`;
  }
  return undefined;
}

const isTooDeep = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1)));

function cleaned(value: unknown, redact: Redact): unknown {
  if (typeof value === 'string') return redact(value).toWellFormed();
  if (typeof value === 'number') return redact(`${value}`) === `${value}` ? value : null;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((inner) => cleaned(inner, redact));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [cleaned(key, redact), cleaned(inner, redact)]),
  );
}

/** Many servers put their own name before each tool's. */
export function capabilityOf(server: string, tool: string): string {
  const own = new Set([...wordsOf(server), wordsOf(server).join('')]);
  return (
    wordsOf(tool)
      .filter((word) => !own.has(word))
      .join('_') || 'tool'
  );
}

/** Some chat endpoints refuse an object without `properties`. */
export function parametersOf({ inputSchema: schema }: Definition): object {
  return { ...schema, properties: schema['properties'] ?? {} };
}
