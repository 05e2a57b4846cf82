import { messageOf } from '#errors';
import { hashValue } from '#text';
import type { Tool } from '#tools';
import { TaskFailure } from '../task-failure.js';
import type { StepContext } from './step-context.js';

/** Returns the logged result if there is one. `input` must name everything the result depends on. */
export async function callTool<Input, Result>(
  context: StepContext,
  tool: Tool<Input, Result>,
  input: Input,
  purpose: string,
): Promise<Result> {
  const step = hashValue([tool.name, input]);
  if (!context.outcomes.results.has(step)) {
    const call = { step, stage: context.stage, tool: tool.name };
    await context.intend({ type: 'tool/call', data: { ...call, purpose, input } });
    const result = await tool.call(input, context.signal).catch((error: unknown) => {
      context.signal.throwIfAborted();
      context.note({ type: 'tool/error', data: { ...call, message: messageOf(error) } });
      throw new TaskFailure('tool_failed', `${tool.name} failed: ${messageOf(error)}`);
    });
    context.keep({ type: 'tool/result', data: { step, result } });
  } else if (context.outcomes.spare.has(step)) {
    context.note({ type: 'tool/reused', data: { step } });
  }
  return context.outcomes.results.get(step) as Result;
}
