import { describeIssues, messageOf } from '#errors';
import type { Reply } from '#models';
import type { Agent } from './agent.js';

export type Reading<Output> = { readonly output: Output } | { readonly fault: string };

const MAX_FAULTS = 5;

const STOPPED_SHORT: ReadonlyMap<string, string> = new Map([
  ['length', 'it was cut off at the token limit'],
  ['content_filter', 'the endpoint filtered its content'],
]);

/** Decides whether a reply can be used. The program holds this gate, not the model. */
export function readReply<Input, Output>(
  agent: Agent<Input, Output>,
  input: Input,
  { content, finishReason }: Reply,
): Reading<Output> {
  if (finishReason !== null && finishReason !== 'stop') {
    return {
      fault: STOPPED_SHORT.get(finishReason) ?? `it ended early (${finishReason.slice(0, 60)})`,
    };
  }
  const text = withoutWrapping(content);
  if (text === '') return { fault: 'it was empty' };

  let value: unknown = text;
  try {
    if (agent.format === 'json') value = JSON.parse(text, wellFormed);
  } catch (error) {
    return { fault: `it is not valid JSON (${messageOf(error).toWellFormed()})` };
  }
  const parsed = agent.schema(input).safeParse(value);
  if (!parsed.success) return { fault: describeIssues(parsed.error.issues) };
  const faults = agent.check?.(parsed.data, input) ?? [];
  return faults.length > 0
    ? { fault: faults.slice(0, MAX_FAULTS).join('; ') }
    : { output: parsed.data };
}

/** Drops a reasoning block, whose opening tag may be missing, and a fence around the whole. */
function withoutWrapping(content: string): string {
  const end = content.indexOf('</think>');
  const text = (end === -1 ? content : content.slice(end + '</think>'.length)).trim();
  if (text.startsWith('<think>')) return '';
  const fenced = text.startsWith('```') && text.endsWith('```') && text.includes('\n');
  return fenced ? text.slice(text.indexOf('\n'), -3).trim() : text;
}

// JSON can spell half a surrogate pair, which no file or endpoint can take.
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}
