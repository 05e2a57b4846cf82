import { costOf, EXTRACTIVE, metered, ModelFault } from '#models';
import type { Journal, ModelClient, Reply } from '#models';
import { hashValue } from '#text';
import type { Pin } from '../pins.js';
import { takeTurn } from '../runs/turns.js';
import type { StepContext } from '../steps/step-context.js';
import { TaskFailure } from '../task-failure.js';
import type { Agent } from './agent.js';
import { castOf } from './cast.js';
import { composeRequest, type Turn } from './compose-request.js';
import { renderPrompt } from './prompt.js';
import { readReply, type Reading, type Refused } from './read-reply.js';

/** A filter may object to one wording. When it objects again, it is the subject that it refuses. */
const MAX_FILTERED = 2;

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

export function askAgent<Input, Output>(
  context: StepContext,
  models: ModelClient,
  pin: Pin,
  question: Question<Input, Output>,
): Promise<Answer<Output>> {
  const { agent, input } = question;
  return askUntilUsable(context, models, pin, question, (reply) => readReply(agent, input, reply));
}

/** Replies that the log holds are read from it, not asked for again. */
export async function askUntilUsable<Input, Output>(
  context: StepContext,
  models: ModelClient,
  pin: Pin,
  { agent, input, purpose, turn }: Question<Input, unknown> & { readonly turn?: Turn },
  read: (reply: Reply) => Reading<Output>,
): Promise<Answer<Output>> {
  await takeTurn();
  const { role } = agent;
  const cast = castOf(pin, agent);
  const { endpoint, prompt } = cast;
  const model = endpoint?.model ?? EXTRACTIVE;
  const asked = endpoint && agent.keyedByVariables ? agent.variables(input) : input;
  const since = turn ? [turn.messages, turn.tools] : [];
  const question = hashValue([role, asked, prompt, model, endpoint?.baseUrl, ...since]);
  const refused: Refused[] = [];

  const send = async (step: string, attempt: number): Promise<void> => {
    const { stage, budget, signal, waiter, maxRetries } = context;
    const call = { step, stage, role };
    const journal: Journal = {
      async sending(request) {
        const reason = await context.whyConfidential();
        if (reason !== null && endpoint && !models.isInternal(endpoint)) {
          throw new TaskFailure(
            'confidential',
            `The task is confidential, because ${reason}, and ${model} at ${endpoint.baseUrl} is ` +
              'not marked internal. Retry with "repin" to go on with an internal endpoint.',
          );
        }
        await context.intend({
          type: 'agent/request',
          data: { ...call, purpose, promptVersion: prompt.version, attempt, request },
        });
      },
      retrying: (retry) => context.note({ type: 'system/retry', data: { ...call, ...retry } }),
    };
    const keep = (reply: Reply, cost?: number): void =>
      context.keep({ type: 'agent/response', data: { step, stage, ...reply, cost } });
    if (!endpoint) {
      const messages = renderPrompt(prompt, agent.variables(input));
      return keep(await extract(agent, input, () => journal.sending({ model, messages })));
    }

    const { request, size } = composeRequest({ ...cast, endpoint }, agent, input, refused, turn);
    await budget.reserve(size.prompt + size.cap);
    try {
      const own = { waiter, maxRetries, isUnattended: context.outcomes.isUnattended };
      const sent = await models.complete({ endpoint, request, journal, signal, ...own });
      const reply = metered(sent, size);
      keep(reply, costOf(reply, endpoint));
    } catch (error) {
      if (!(error instanceof ModelFault)) throw error;
      context.note({ type: 'agent/error', data: { step, message: error.message } });
      throw new TaskFailure(`model_${error.kind}`, error.message);
    } finally {
      // Only now that the reply counts as spent, or a waiting call could take its tokens too.
      budget.release(size.prompt + size.cap);
    }
  };

  // The extractive writer would only give the same answer again.
  let attemptsLeft = endpoint ? pin.maxAttempts : 1;
  let filtered = 0;
  for (let attempt = 1; attemptsLeft > 0; attempt++) {
    const step = `${question}.${attempt}`;
    if (!context.outcomes.replies.has(step)) await send(step, attempt);
    const logged = context.outcomes.replies.get(step);
    if (!logged) throw new Error('The reply could not be logged');
    if (context.outcomes.spare.has(step)) {
      context.note({ type: 'agent/reused', data: { step, model: logged.reply.model } });
    }
    await takeTurn();
    const reading = read(logged.reply);
    if ('output' in reading) return { output: reading.output, step };
    refused.push(reading);
    if (logged.seq <= context.retriedAt) continue;
    attemptsLeft--;
    if (reading.cause === 'filtered' && ++filtered === MAX_FILTERED) {
      throw new TaskFailure(
        'model_filtered',
        `The endpoint's content filter withheld the replies of the ${role} agent (${model}). ` +
          'Change the brief or its sources, or use another model.',
      );
    }
  }
  throw new TaskFailure(
    'unusable_reply',
    `The ${role} agent (${model}) gave no usable reply. The last one was refused: ${refused.at(-1)?.fault}.`,
  );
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
