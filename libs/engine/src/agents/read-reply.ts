import { describeIssues } from '#errors';
import type { Reply } from '#models';
import { cutTo } from '#text';
import type { Agent } from './agent.js';
import { answerIn, conform } from './conform.js';
import { findJson, parseJson } from './find-json.js';
import { shapeOf, type Shape } from './shape.js';
import { Unusable } from './unusable.js';

export interface Refused {
  readonly fault: string;
  readonly cause?: Unusable['cause'];
}

export type Reading<Output> = { readonly output: Output } | Refused;

const MAX_FAULTS = 5;

const COMPLETE = new Set(['stop', 'tool_calls', 'eos', 'end_turn']);
const FILTERED = new Set(['content_filter', 'sensitive', 'refusal']);

/** Decides whether a reply can be used. The program holds this gate, not the model. */
export function readReply<Input, Output>(
  agent: Agent<Input, Output>,
  input: Input,
  { content, finishReason, toolCalls }: Reply,
): Reading<Output> {
  if (toolCalls) return { fault: 'it called a tool, and no more calls can be made' };
  const schema = agent.schema(input);
  let value: unknown;
  try {
    assertComplete(finishReason);
    value = agent.format === 'json' ? jsonIn(content, shapeOf(schema)) : textIn(content);
  } catch (error) {
    return refusalOf(error);
  }
  const parsed = schema.safeParse(value);
  if (!parsed.success) return { fault: describeIssues(parsed.error.issues) };
  const faults = agent.check?.(parsed.data, input) ?? [];
  return faults.length > 0
    ? { fault: faults.slice(0, MAX_FAULTS).join('; ') }
    : { output: parsed.data };
}

/** A reply that asks for tools has only to be whole. Its calls are judged one by one. */
export function readCalls(reply: Reply): Reading<Reply> {
  try {
    assertComplete(reply.finishReason);
    return { output: reply };
  } catch (error) {
    return refusalOf(error);
  }
}

function refusalOf(error: unknown): Refused {
  if (!(error instanceof Unusable)) throw error;
  return { fault: error.message, cause: error.cause };
}

function assertComplete(reason: string | null): void {
  if (reason === null || COMPLETE.has(reason)) return;
  if (reason === 'length') throw new Unusable('it was cut off at the token limit', 'cut_off');
  if (FILTERED.has(reason)) throw new Unusable('the endpoint filtered its content', 'filtered');
  throw new Unusable(`it ended early (${cutTo(reason, 60)})`);
}

/** Drops a reasoning block, whose opening tag may be missing, and a fence around the whole. */
function textIn(content: string): string {
  const end = /<\/think(ing)?>/.exec(content);
  const rest = (end ? content.slice(end.index + end[0].length) : content).trim();
  if (/^<think(ing)?>/.test(rest)) throw new Unusable('it was empty but for thinking', 'cut_off');
  const fenced = rest.startsWith('```') && rest.endsWith('```') && rest.includes('\n');
  const text = fenced ? rest.slice(rest.indexOf('\n'), -3).trim() : rest;
  if (text === '') throw new Unusable('it was empty');
  return text;
}

function jsonIn(content: string, shape: Shape): unknown {
  // As it stands first, since a string in it may quote a tag or a fence.
  const whole = parseJson(content) ?? parseJson(textIn(content));
  const values = whole === undefined ? findJson(textIn(content)) : [whole];
  if (values.length === 0) throw new Unusable('it is not valid JSON');

  const answers = values.map((one) => answerIn(one, shape)).filter((one) => one !== undefined);
  const [answer] = answers;
  if (answer === undefined) {
    const names = Object.keys(shape.properties ?? {}).map((name) => `"${name}"`);
    const wanted = names.length > 0 ? `an object with ${names.join(', ')}` : 'what was asked for';
    throw new Unusable(`its JSON is not ${wanted}`);
  }
  // One may be the prompt's example, echoed, and nothing says which.
  if (answers.length > 1 && new Set(answers.map((one) => JSON.stringify(one))).size > 1) {
    throw new Unusable('it holds more than one JSON answer');
  }
  return conform(answer, shape, shape);
}
