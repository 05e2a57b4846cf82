import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type ImprimaturClient, type Task } from '#sdk';
import { isAtRest } from '#tasks';
import { pngOf } from '../support/channels/newsroom.js';
import { harbourTask, teaTask } from '../support/sources.js';
import type { Chance } from './chance.js';
import type { Sent } from './checker.js';
import type { Cluster } from './cluster.js';
import { insist } from './insist.js';

const LOOK_MS = 400;
/** After this a task is left as it is, for the checker to find. */
const PATIENCE_MS = 120_000;

const PLOTS = [
  'approve',
  'approve',
  'edit',
  'edit',
  'wechat',
  'wechat',
  'cancel',
  'leave',
] as const;

/** Sees one task through, as its author and its approver would, and notes each command's fate. */
export class Errand {
  private id = '';

  constructor(
    private readonly cluster: Cluster,
    private readonly serial: number,
    private readonly chance: Chance,
    private readonly sent: Sent[],
  ) {}

  async run(): Promise<void> {
    const plot = this.chance.pick(PLOTS);
    const request = this.chance.pick([harbourTask, teaTask])();
    await this.send('task/created', async (client, mark) => {
      const brief = `${request.brief} ${mark}`;
      this.id = (await client.createTask({ ...request, brief }, { idempotencyKey: mark })).id;
    });
    if (plot === 'cancel') {
      await sleep(this.chance.below(1500));
      await this.send('task/status', (client, key) =>
        client.cancelTask(this.id, { idempotencyKey: key }),
      );
    }
    if (plot === 'wechat') await this.addWechat();
    let task = await this.atRest();
    if (plot === 'edit') task = await this.edit(task);
    if (plot !== 'leave' && task.approval?.kind === 'publish') await this.approve(task.approval.id);
  }

  private async edit(task: Task): Promise<Task> {
    const [section] = task.article?.sections ?? [];
    if (!section) return task;
    const { id: sectionId, revision } = section;
    const markdown = section.markdown.replace(/(?<=\]\.?) ?(?=\S)/, '\n\n');
    await this.send('task/revised', (client, idempotencyKey) =>
      client.editSection(this.id, { sectionId, revision, markdown }, { idempotencyKey }),
    );
    return this.atRest();
  }

  private async approve(approvalId: string): Promise<void> {
    await this.send('human/approval_resolved', (client, idempotencyKey) =>
      client.approve(this.id, { approvalId, action: 'approve' }, { idempotencyKey }),
    );
    await this.atRest();
  }

  private addWechat(): Promise<unknown> {
    const picture = pngOf();
    const channels = [{ channel: 'webhook' }, { channel: 'wechat', draft: false }];
    return insist(this.cluster, async ({ publishing }) => {
      const { name: cover } = await publishing.uploadImage(this.id, picture);
      await publishing.editPlan(this.id, { cover, channels, title: `No. ${this.serial}` });
    });
  }

  /** An errand sends at most one command of each kind, so the kind makes its key. */
  private async send(
    type: Sent['type'],
    ask: (client: ImprimaturClient, key: string) => Promise<unknown>,
  ): Promise<void> {
    const key = `${type.replace(/\W/, '-')}-${this.serial}`;
    const acknowledged = await insist(this.cluster, (client) => ask(client, key)).then(
      () => true,
      (error: unknown) => {
        if (error instanceof ApiError && error.status === 409) return false;
        throw error;
      },
    );
    this.sent.push({ taskId: this.id, type, key, acknowledged });
  }

  private async atRest(): Promise<Task> {
    for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(LOOK_MS)) {
      const task = await insist(this.cluster, (client) => client.getTask(this.id));
      if (isAtRest(task.status) || performance.now() > deadline) return task;
    }
  }
}
