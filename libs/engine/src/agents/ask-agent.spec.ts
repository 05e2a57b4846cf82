import { describe, expect, it } from '@jest/globals';
import { bodyOf, type ChatBody, type ModelEvent } from '#models';
import type { TaskView } from '#task-api';
import { picker, PICKS, questioning, viewOf } from '../../../../test/support/questioning.js';
import { runners, type Runner } from '../../../../test/support/runners.js';
import type { Rule } from '../../../../test/support/stand-in/rules.js';
import { oneDialect } from '../../../../test/support/stores.js';
import type { Run } from '../runs/run.js';
import type { Agent } from './agent.js';

interface Case {
  readonly env?: Record<string, string>;
  readonly agent?: Partial<Agent<string>>;
  readonly rules?: Rule[];
  readonly questions?: (run: Run) => string[];
}

describe.each(oneDialect)('asking an agent on %s', (dialect) => {
  const on = runners(dialect);
  const sent = (): ChatBody[] =>
    on.world.model.received.map(({ bytes }) => JSON.parse(String(bytes)) as ChatBody);

  async function run(given: Case): Promise<{ task: TaskView; runner: Runner }> {
    const { env, agent, rules = [], questions = () => ['Which?'] } = given;
    on.world.model.script(...[...rules, {}].map((rule) => ({ content: PICKS, ...rule })));
    const pipeline = questioning({ ...picker, ...agent }, questions);
    const runner = await on.open(undefined, { env, pipeline });
    const id = await runner.create();
    await runner.advance(id);
    return { task: await viewOf(runner, id), runner };
  }

  it.each<[Case, string[]]>([
    [{}, ['json_object', 'max_tokens', 'Reply in JSON']],
    [{ agent: { structured: 'tool' } }, ['json_object']],
    [{ env: { LLM_PROVIDER: 'ollama' } }, ['json_schema', '"maxItems":3']],
    [{ env: { LLM_PROVIDER: 'openai' } }, ['"strict":true', 'max_completion_tokens']],
    [{ env: { LLM_PROVIDER: 'vllm' }, agent: { structured: 'tool' } }, ['tool_choice']],
    [{ env: { LLM_STRUCTURED: 'none', LLM_EXTRA_BODY: '{"b":1e21,"2":0}' } }, ['"b":1e+21']],
  ])('sends what the log can rebuild, under %j', async (given, marks) => {
    const { task, runner } = await run(given);

    expect(task).toMatchObject({ approval: { kind: 'publish' }, usage: { calls: 2 } });
    const bytes = on.world.model.received.map((call) => String(call.bytes));
    for (const mark of marks) expect(bytes[0]).toContain(mark);
    // Another runner has none of this one's caches, and reads the rows.
    const events = await (await on.open()).log.read<ModelEvent>(task.id);
    const rebuilt = events.flatMap(({ type, data }) =>
      type === 'agent/request' ? [JSON.stringify(bodyOf(data.request))] : [],
    );
    expect(rebuilt).toEqual(bytes);
    expect((await runner.task(task.id)).artifacts.get('answers')).toMatchObject([
      { content: [{ picks: [2, 3] }] },
    ]);
  });

  it('stores a schema once, however often it is sent', async () => {
    await run({ env: { LLM_STRUCTURED: 'json_schema' }, questions: () => ['A?', 'B?', 'C?'] });

    expect(sent()).toHaveLength(4);
    const holding = "SELECT seq FROM event_log WHERE payload LIKE '%maxItems%'";
    expect(await on.world.store.sql(holding)).toHaveLength(1);
  });

  it('quotes the validation error, and gets past blank and missing choices', async () => {
    const { task } = await run({
      rules: [
        { content: '{"picks":[12]}', times: 1 },
        { nullChoices: true, times: 1 },
        { content: '  ', times: 1 },
        { wrap: 'think', times: 1 },
        { wrap: 'prose' },
      ],
    });

    expect(task).toMatchObject({ approval: { kind: 'publish' }, usage: { calls: 5 } });
    expect(sent()[1]?.messages.at(-1)?.content).toMatch(/refused: picks\.0: Too big.*9/);
  });

  it('gets through when a share of the replies is nonsense', async () => {
    const questions = (): string[] => Array.from({ length: 20 }, (_, n) => `Question ${n}?`);
    const { task } = await run({ questions, rules: [{ nonsenseRate: 0.2, wrap: 'fence' }] });

    expect(task.approval?.kind).toBe('publish');
    expect(task.usage.calls).toBeGreaterThan(21);
  });

  it('gives a reply that was cut off more room', async () => {
    const content = `{"picks":[2],"why":"${'long '.repeat(3000)}"}`;
    const { task } = await run({ rules: [{ containing: 'Which?', content }] });

    expect(task.approval?.kind).toBe('publish');
    expect(sent().map((body) => body.max_tokens)).toEqual([2404, 4808, 2404]);
  });

  it.each(['json_object', 'tool'])(
    'fits all of its room and a long repair note (%s)',
    async (mode) => {
      const faults = ['错'.repeat(2000)];
      const agent = { ...picker, check: () => faults.splice(0) };
      const { task } = await run({
        env: { LLM_CONTEXT: '4096', LLM_STRUCTURED: mode },
        agent,
        rules: [{ contextTokens: 4096 }],
        questions: (run) => ['abc'.repeat(run.room(agent) - agent.replyTokens(''))],
      });

      expect(task).toMatchObject({ approval: { kind: 'publish' }, usage: { calls: 3 } });
      expect(sent()[0]?.messages.at(-1)?.content.length).toBeGreaterThan(9000);
    },
  );

  it('never sends a prompt that would be truncated', async () => {
    const { task } = await run({
      env: { LLM_PROVIDER: 'ollama' },
      questions: () => ['abc'.repeat(4000)],
    });

    const message = expect.stringContaining('LLM_CONTEXT');
    expect(task).toMatchObject({ status: 'failed', error: { code: 'model_context', message } });
    expect(sent()).toEqual([]);
  });

  it.each<[Rule, string, number]>([
    [{ contextTokens: 1000 }, 'model_context', 1],
    [{ finishReason: 'sensitive' }, 'model_filtered', 2],
    [{ status: 400, error: { code: '1301' } }, 'model_filtered', 1],
    [{ content: '{}' }, 'unusable_reply', 5],
  ])('fails clearly on %j', async (rule, code, calls) => {
    const { task } = await run({ rules: [rule] });

    expect(task).toMatchObject({ status: 'failed', error: { code } });
    expect(sent()).toHaveLength(calls);
  });
});
