import { EXTRACTIVE, ModelFault } from '#models';
import type { ChatRequest, Journal, ModelClient, Reply } from '#models';
import { hashValue } from '#text';
import type { Pin } from '../pins.js';
import type { StepContext } from '../steps/step-context.js';
import { TaskFailure } from '../task-failure.js';
import type { Agent } from './agent.js';
import { renderPrompt } from './prompt.js';
import { readReply } from './read-reply.js';

export interface Question<Input, Output> {
  readonly agent: Agent<Input, Output>;
  /** JSON. Its hash keys the step, so it holds all that the answer depends on and nothing else. */
  readonly input: Input;
  readonly purpose: string;
}

export interface Answer<Output> {
  readonly output: Output;
  /** The key of the call that gave it. */
  readonly step: string;
}

/** Asks until a reply is usable. Replies that the log holds are read from it, not asked for again. */
export async function askAgent<Input, Output>(
  context: StepContext,
  models: ModelClient,
  pin: Pin,
  { agent, input, purpose }: Question<Input, Output>,
): Promise<Answer<Output>> {
  const { role } = agent;
  const { endpoint } = pin;
  // A release may add an agent that an older task's pin does not know.
  const { tier, prompt } = pin.agents[role] ?? agent;
  const model = endpoint?.[tier] ?? EXTRACTIVE;
  const question = hashValue([role, input, prompt, model, endpoint?.baseUrl]);

  const send = async (step: string, attempt: number, fault?: string): Promise<Reply> => {
    const messages = renderPrompt(prompt, agent.variables(input));
    if (fault !== undefined) messages.at(-1)?.content.push(correction(attempt - 1, fault));
    const request: ChatRequest = { model, messages };
    if (agent.format === 'json') request.response_format = { type: 'json_object' };
    const call = { step, stage: context.stage, role };
    const journal: Journal = {
      sending: (request) =>
        context.intend({
          type: 'agent/request',
          data: { ...call, purpose, promptVersion: prompt.version, attempt, request },
        }),
      retrying: (retry) => context.note({ type: 'system/retry', data: { ...call, ...retry } }),
    };
    if (!endpoint) return extract(agent, input, () => journal.sending(request));
    try {
      return await models.complete({ endpoint, request, journal, signal: context.signal });
    } catch (error) {
      if (!(error instanceof ModelFault)) throw error;
      context.note({ type: 'agent/error', data: { step, message: error.message } });
      throw new TaskFailure(`model_${error.kind}`, error.message);
    }
  };

  // The extractive writer would only give the same answer again.
  let attemptsLeft = endpoint ? pin.maxAttempts : 1;
  let fault: string | undefined;
  for (let attempt = 1; attemptsLeft > 0; attempt++) {
    const step = `${question}.${attempt}`;
    if (!context.outcomes.replies.has(step)) {
      const reply = await send(step, attempt, fault);
      context.keep({ type: 'agent/response', data: { step, ...reply } });
    }
    const logged = context.outcomes.replies.get(step);
    if (!logged) throw new Error('The reply could not be logged');
    const reading = readReply(agent, input, logged.reply);
    if ('output' in reading) return { output: reading.output, step };
    fault = reading.fault;
    if (logged.seq > context.retriedAt) attemptsLeft--;
  }
  throw new TaskFailure(
    'unusable_reply',
    `The ${role} agent (${model}) gave no usable reply. The last one was refused: ${fault}.`,
  );
}

function correction(attempt: number, fault: string): string {
  return `\n\nYour reply number ${attempt} was refused: ${fault}. Reply again, as instructed.`;
}

async function extract<Input, Output>(
  agent: Agent<Input, Output>,
  input: Input,
  logRequest: () => Promise<void>,
): Promise<Reply> {
  if (!agent.extract) {
    throw new TaskFailure('model_needed', `The ${agent.role} agent needs a model. Configure one.`);
  }
  await logRequest();
  const output = agent.extract(input);
  const content = agent.format === 'json' ? JSON.stringify(output) : String(output);
  return { model: EXTRACTIVE, content, finishReason: 'stop' };
}
