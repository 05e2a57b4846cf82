/** Why work can stop, by the `code` of a failed task's `error`. */
export const FAILURES = {
  no_usable_source: 'No source has evidence for the brief. Add one.',
  too_few_cards: 'The sources have too little evidence for the target or the length. Add one.',
  tool_failed: 'A search or another tool failed, and too little is left to work from.',
  unusable_reply: "Five replies to one question were refused by the agent's schema or checks.",
  model_needed: 'The extractive writer cannot do this work. Configure a model.',
  model_connection: 'The endpoint could not be reached, after every retry.',
  model_timeout: 'No whole reply came within `LLM_TIMEOUT_MS`, after every retry.',
  model_throttled: 'The endpoint answered 429, after every retry.',
  model_server: 'The endpoint answered 5xx, after every retry.',
  model_malformed: 'What the endpoint sent was no completion, after every retry.',
  model_no_balance: "The endpoint answered 402, or with its provider's code for an empty account.",
  model_filtered: "The provider's content filter refused the request, or withheld two replies.",
  model_context: "The prompt does not fit, by our estimate or by the endpoint's count.",
  model_refused: 'The endpoint gave any other 4xx, a redirect, or a reply over 4 MiB.',
  confidential: 'The task is confidential, and its endpoint is not internal. Retry with `repin`.',
  over_limit: "A blueprint's architecture asks more of one artifact than its contract allows.",
  delivery_failed: 'A channel refused the text, or used up its attempts.',
  budget_reached: 'Work outside a task, such as a citation check, reached `TASK_TOKEN_BUDGET`.',
  tool_unused: "In `imprimatur doctor`, the model answered without using the tool's result.",
  internal: "A fault in Imprimatur itself. The process's log has the stack.",
} as const;

export type FailureCode = keyof typeof FAILURES;
