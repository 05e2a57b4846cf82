import type { ZodType } from 'zod';
import type { StructuredMode, Tier } from '#config';
import type { Prompt, Variables } from './prompt.js';

/** The half of an agent that a task pins. */
export interface AgentSettings {
  readonly tier: Tier;
  readonly prompt: Prompt;
}

/** A versioned prompt, an output schema and program checks. */
export interface Agent<Input = never, Output = unknown> extends AgentSettings {
  readonly role: string;
  /** With `json`, the schema gets the parsed reply. With `text`, it gets the reply itself. */
  readonly format: 'json' | 'text';
  /** How it would rather ask for JSON. It gets its way where the endpoint has that mode. */
  readonly structured?: StructuredMode;
  /** Plain shapes only, since an endpoint may be sent it as JSON Schema. */
  schema(input: Input): ZodType<Output>;
  /** The longest that a good reply can be, in tokens. */
  replyTokens(input: Input): number;
  variables(input: Input): Variables;
  /** Its variables alone decide its request, so a model is not asked again when the rest changes. */
  readonly keyedByVariables?: true;
  /** What is wrong with an output that fits the schema, in words that a model can act on. */
  check?(output: Output, input: Input): string[];
  /** The extractive writer's answer. An agent without one needs a model. */
  extract?(input: Input): Output;
}
