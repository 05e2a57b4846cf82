import type { ModelCall, Task } from '#sdk';

/** A reply was refused if the same question was put again, or if the task gave up on it. */
function refusedReplies({ error }: Task, calls: readonly ModelCall[]): ModelCall[] {
  const answered = calls.filter(({ response }) => response !== null);
  const lastAttempt = Math.max(...answered.map(({ attempt }) => attempt));
  return answered.filter((call, index) => {
    const next = answered
      .slice(index + 1)
      .find(({ role, purpose }) => role === call.role && purpose === call.purpose);
    if (next) return next.attempt > call.attempt;
    const gaveUp = error?.code === 'unusable_reply' && error.stage === call.stage;
    return gaveUp && call.attempt === lastAttempt;
  });
}

/** What a model made of a task, for a person to read. */
export function report(task: Task, calls: readonly ModelCall[]): string {
  const { status, approval, error, usage, article } = task;
  const refused = refusedReplies(task, calls);
  const failed = calls.filter((call) => call.error !== null);
  const seconds = (Date.parse(task.updatedAt) - Date.parse(task.createdAt)) / 1000;
  return [
    `Status:  ${status}${approval ? `, at the ${approval.kind} gate` : ''}`,
    ...(approval?.note ? [`Note:    ${approval.note}`] : []),
    ...(error ? [`Error:   ${error.code} in ${error.stage}: ${error.message}`] : []),
    `Models:  ${[...new Set(calls.map(({ request }) => request.model))].join(', ')}`,
    `Calls:   ${calls.length}, of which ${failed.length} failed`,
    `Tokens:  ${usage.inputTokens} in (${usage.cachedTokens} cached), ${usage.outputTokens} out`,
    `Time:    ${seconds.toFixed(1)} s`,
    `Refused: ${refused.length} of ${usage.calls} replies`,
    ...refused.map(
      ({ role, attempt, response }) =>
        `  ${role}, try ${attempt}: ${JSON.stringify(response?.content.slice(0, 200))}`,
    ),
    '',
    article?.markdown ?? 'There is no draft.',
  ].join('\n');
}
