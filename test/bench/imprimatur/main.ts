import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NestFactory } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { keepHeapSmall, parseSettings } from '#config';
import { TaskRunner } from '#engine';
import { EventLog, type Recorded } from '#event-log';
import type { Transport } from '#models';
import { openPlatform } from '#platform';
import { Projections } from '#projections';
import { Approve, CreateTask } from '#task-api';
import type { TaskEvent } from '#tasks';
import { runContender } from '../contender.js';
import { brief, type Services, type Step } from '../workload.js';
import { workloadPipeline } from './pipeline.js';

/** In place of HTTP, as for every contender. Each prompt ends with a part that names its step. */
function instantTransport(services: Services): Transport {
  return {
    async send(_endpoint, body) {
      const bytes = JSON.stringify(body);
      const [, step, task] = /Instruction for (\S+) of task (\d+)/.exec(bytes.slice(-400)) ?? [];
      const content = await services.model(Number(task), step as Step);
      const tokens = { input: bytes.length >> 2, output: content.length >> 2, cached: 0 };
      return { model: body.model, content, finishReason: 'stop', tokens };
    },
    close: () => Promise.resolve(),
  };
}

/** Resolves to the task's next event of a type, and fails if the task does. */
function next(log: EventLog, id: string, type: string): Promise<Recorded<TaskEvent> | undefined> {
  return new Promise((resolve, reject) => {
    const stop = log.tail.watch(id, (notice) => {
      if (notice.type !== type && notice.type !== 'system/error') return;
      stop();
      log.read<TaskEvent>(id, notice.seq).then((events) => {
        if (notice.type === type) resolve(events.at(-1));
        else reject(new Error(JSON.stringify(events.at(-1))));
      }, reject);
    });
  });
}

// As every program of the product does.
keepHeapSmall();

await runContender({
  async start({ host, port, user, database }, services) {
    const dataDir = mkdtempSync(join(tmpdir(), 'imprimatur-bench-'));
    const settings = parseSettings({
      DATA_DIR: dataDir,
      SECRET_KEY: randomUUID(),
      MYSQL_ADDRESS: `${host}:${port}`,
      MYSQL_USERNAME: user,
      MYSQL_DATABASE: database,
      LLM_API_BASE: 'http://instant.invalid',
      LLM_MODEL_STRONG: 'instant',
      // The peers have no limit on calls at once, so ours must not be what is measured.
      LLM_CONCURRENCY: '1000',
    });
    const platform = await openPlatform(settings, {
      pipelines: [workloadPipeline(services)],
      channels: [
        { name: 'nowhere', formats: ['markdown'], deliver: async () => ({ location: 'nowhere' }) },
      ],
      transport: instantTransport(services),
    });
    const context = await NestFactory.createApplicationContext(platform.module);
    const [commands, log] = [context.get(CommandBus), context.get(EventLog)];
    const projections = context.get(Projections);
    projections.follow();
    const queue = context.get(TaskRunner).runAll(settings.taskConcurrency);
    const caller = { actor: 'admin', roles: ['admin'] } as const;

    return {
      async runTask(number) {
        const { id } = await commands.execute(
          new CreateTask({ brief: brief(number), number }, caller),
        );
        const gate = await next(log, id, 'human/approval_requested');
        if (gate?.type !== 'human/approval_requested') throw new Error('No gate was opened');
        const verdict = { approvalId: gate.data.approvalId, action: 'approve' } as const;
        await commands.execute(new Approve(id, verdict, caller));
        const status = await next(log, id, 'task/status');
        if (status?.type !== 'task/status' || status.data.status !== 'done') {
          throw new Error(`Task ${id} did not finish`);
        }
      },
      settle: () => projections.catchUp(),
      async stop() {
        await queue.stop(0);
        await platform.close();
        rmSync(dataDir, { recursive: true });
      },
    };
  },
});
