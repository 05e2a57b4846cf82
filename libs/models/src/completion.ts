import { z } from 'zod';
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
  .array(z.object({ function: z.object({ arguments: z.unknown() }) }))
  .transform((calls) =>
    calls
      .map(({ function: { arguments: given = '' } }) =>
        typeof given === 'string' ? given : JSON.stringify(given),
      )
      .join('\n')
      .toWellFormed(),
  )
  .optional()
  .catch(undefined);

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
export function readCompletion(body: string, asked: string): Reply {
  const { data } = Completion.safeParse(parseJson(body));
  if (!data) {
    const said = body.trim() || 'an empty body';
    throw new ModelFault('malformed', `The endpoint's answer is not a chat completion: ${said}`);
  }
  const { usage, choices } = data;
  const { message, finish_reason } = choices?.[0] ?? {};
  return {
    model: data.model ?? asked,
    content: message?.refusal || message?.tool_calls || message?.content || '',
    reasoning: message?.reasoning_content ?? message?.reasoning,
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

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}
