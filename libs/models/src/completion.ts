import { z } from 'zod';
import { parseJson } from '#text';
import type { Reply } from './chat.js';
import { ModelFault } from './faults.js';

// A reply has been paid for, so an odd field must not cost the rest of it.
const text = z
  .string()
  .transform((value) => value.toWellFormed())
  .optional()
  .catch(undefined);
const count = z.int().nonnegative().catch(0);

// Some servers give the arguments as an object, not as its text.
const toolCalls = z
  .array(z.object({ id: text, function: z.object({ name: text, arguments: z.unknown() }) }))
  .transform((calls) =>
    calls.map(({ id = '', function: { name = '', arguments: given = '' } }) => ({
      id,
      name,
      arguments: (typeof given === 'string' ? given : JSON.stringify(given)).toWellFormed(),
    })),
  )
  .optional()
  .catch(undefined);

const REASONING_FIELDS = ['reasoning_content', 'reasoning'] as const;

const Completion = z.object({
  model: text,
  choices: z
    .array(
      z.object({
        finish_reason: text,
        message: z
          .object({
            content: text,
            reasoning_content: text,
            reasoning: text,
            refusal: text,
            tool_calls: toolCalls,
          })
          .optional()
          .catch(undefined),
      }),
    )
    .nullable(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count,
      prompt_cache_hit_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).optional().catch(undefined),
    })
    .optional()
    .catch(undefined),
});

/** Reads the body of a successful response. `asked` is the model that the request named. */
export function readCompletion(body: string, asked: string, inToolLoop = false): Reply {
  const { data } = Completion.safeParse(parseJson(body));
  if (!data) {
    const said = body.trim() || 'an empty body';
    throw new ModelFault('malformed', `The endpoint's answer is not a chat completion: ${said}`);
  }
  const { usage, choices } = data;
  const { message, finish_reason } = choices?.[0] ?? {};
  const calls = message?.tool_calls ?? [];
  const answer = inToolLoop ? '' : calls.map((call) => call.arguments).join('\n');
  const reasoningField = REASONING_FIELDS.find((field) => message?.[field] !== undefined);
  return {
    model: data.model ?? asked,
    content: message?.refusal || answer || message?.content || '',
    reasoning: reasoningField && message?.[reasoningField],
    ...(inToolLoop && calls.length > 0 && { toolCalls: calls, reasoningField }),
    finishReason: message?.refusal ? 'refusal' : finish_reason || null,
    tokens: usage && {
      input: usage.prompt_tokens,
      // Some services count thinking in the total only.
      output: Math.max(
        usage.completion_tokens,
        usage.prompt_tokens && usage.total_tokens - usage.prompt_tokens,
      ),
      cached: usage.prompt_tokens_details?.cached_tokens || usage.prompt_cache_hit_tokens,
    },
  };
}
