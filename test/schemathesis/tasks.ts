import type { Task } from '#sdk';
import { put } from '../support/blueprints/designs.js';
import { blueprintTask, patchTo } from '../support/blueprints/script.js';
import { GREENHOUSE } from '../support/blueprints/systems.js';
import { planned } from '../support/channels/newsroom.js';
import { harbourTask } from '../support/sources.js';
import { resetModel, type Stage } from '../support/stage.js';

const PATCH = [put('/label', 'Cistern')];

const MAKERS = {
  pending: ({ server }) => server.unstarted(),
  outlined: ({ server }) => server.run(harbourTask({ confirmOutline: true })),
  /** At the publish gate, with a cover. */
  drafted: async ({ server }) =>
    planned(server, (await server.run()).id, {
      channels: [{ channel: 'file' }, { channel: 'wechat' }],
    }),
  /** With a sentence that its source does not support. */
  faulted: async ({ server }) => {
    const { id, article } = await server.run();
    const { id: sectionId, revision } = article?.sections[0] ?? {};
    await server.post(`/tasks/${id}/edit-section`, {
      sectionId,
      revision,
      markdown: 'It cost 7 euros.',
    });
    return server.atRest(id);
  },
  /** Its target's rule wants it submitted. */
  unsubmitted: ({ server }) => server.run(harbourTask({ target: 'video_script' })),
  commented: async ({ server }) => {
    const { id, approval } = await server.run();
    const verdict = {
      approvalId: approval?.id,
      action: 'request_changes',
      comments: [{ text: 'When?' }],
    };
    await server.post(`/tasks/${id}/approve`, verdict);
    return server.atRest(id);
  },
  failed: async ({ server, world }) => {
    world.model.script({ status: 400 });
    return server.run().finally(() => resetModel(world));
  },
  done: async ({ server }) => server.answer(await server.run(), 'approve'),
  cancelled: async ({ server }) => server.client.cancelTask((await server.unstarted()).id),
  blueprint: ({ server }) => server.run(blueprintTask(GREENHOUSE)),
  /** Apart from the other, whose revisions are moved on by edits. */
  unedited: ({ server }) => server.run(blueprintTask(GREENHOUSE)),
  proposed: async ({ server, world }) => {
    const { id } = await server.run(blueprintTask(GREENHOUSE));
    world.model.script(patchTo('entity:tank', ...PATCH));
    await server.post(`/tasks/${id}/blueprint/request`, {
      instruction: 'Rename it.',
      keys: ['entity:tank'],
    });
    return server.atRest(id).finally(() => resetModel(world));
  },
} satisfies Record<string, (stage: Stage) => Promise<Task>>;

export type State = keyof typeof MAKERS;
export const STATES = Object.keys(MAKERS) as State[];

/** The state in which an operation does its work, where that is not `drafted`. */
const FITTING: Readonly<Record<string, State>> = {
  startTask: 'pending',
  cancelTask: 'pending',
  confirmOutline: 'outlined',
  submitTask: 'unsubmitted',
  retryTask: 'failed',
  waiveFindings: 'faulted',
  citePassage: 'faulted',
  restoreRevision: 'faulted',
  correctTask: 'done',
  deriveTask: 'done',
  clearFlag: 'done',
  eraseTask: 'cancelled',
  resolveComment: 'commented',
  previewBlueprintEdit: 'unedited',
  discardBlueprintProposal: 'proposed',
};

export const stateFor = (operation: string): State =>
  FITTING[operation] ?? (operation.includes('Blueprint') ? 'blueprint' : 'drafted');

const standingOf = ({ status, approval }: Task): string => `${status} ${approval?.kind}`;

/** A task in each state. One that a request has moved on, or erased, is replaced. */
export class Tasks {
  private readonly made = new Map<State, Task>();

  constructor(private readonly stage: Stage) {}

  async in(state: State): Promise<Task> {
    const made = this.made.get(state);
    const now = made && (await this.settled(made).catch(() => undefined));
    if (made && now && standingOf(now) === standingOf(made)) return now;
    const task = await MAKERS[state](this.stage);
    this.made.set(state, task);
    return task;
  }

  private async settled({ id }: Task): Promise<Task> {
    const task = await this.stage.server.client.getTask(id);
    return task.status === 'pending' ? task : this.stage.server.atRest(id);
  }
}

/** The values by which a request names a task's parts. */
export function partsOf({ approval, article, outline, sources, version }: Task): object {
  const section = article?.sections[0];
  const findingId = article?.findings.find(({ sentence }) => sentence !== null)?.id;
  return {
    approvalId: approval?.id,
    sectionId: section?.id,
    revision: section?.revision ?? outline?.revision,
    key: section ? `section:${section.id}` : 'outline',
    sourceId: sources?.[0]?.id,
    findingId,
    findingIds: [findingId],
    quote: 'cost 42 million euros',
    at: Math.ceil(version / 2),
    from: 1,
    to: 1,
    version: 1,
    channel: 'wechat',
    commentId: 'c1',
    holdId: 'h1',
    entity: 'tank',
    keys: ['entity:tank'],
    changes: [{ key: 'entity:tank', revision: 1, patch: PATCH }],
  };
}
