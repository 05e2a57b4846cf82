import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { Backlog, Pipelines } from '#engine';
import { Refusal } from '#errors';
import { CancelTask, ForkTask, StartTask, TaskStreams, type Receipt } from '#task-api';
import { foldTask, hasEnded, postsOf } from '#tasks';
import { assertWriting, correctionOf } from '#writing';
import { Recaller } from './recaller.js';

/** Forks a published article, without any withdrawn sources. An article has one correction at a time. */
export class CorrectTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly caller: Principal,
    /** Needed unless the article is flagged. */
    readonly reason?: string,
  ) {
    super();
  }
}

@CommandHandler(CorrectTask)
export class CorrectTaskHandler implements ICommandHandler<CorrectTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly recaller: Recaller,
    private readonly pipelines: Pipelines,
    private readonly commands: CommandBus,
    private readonly backlog: Backlog,
  ) {}

  async execute({ taskId, caller, reason }: CorrectTask): Promise<Receipt> {
    const { recaller, streams } = this;
    const begun = foldTask(await streams.read(taskId)).flags?.correction;
    if (begun) await recaller.noteEnd(taskId, begun.taskId);
    const events = await streams.read(taskId);
    const article = foldTask(events);
    const { withdrawn = [], linked = [] } = article.flags ?? {};
    if (!hasEnded(article.status) || (article.status !== 'done' && withdrawn.length === 0)) {
      throw new Refusal('conflict', 'Only a published task is corrected.');
    }
    assertWriting(this.pipelines.of(article.target));
    if (withdrawn.length + linked.length === 0 && reason === undefined) {
      throw new Refusal(
        'conflict',
        'It cites no withdrawn source. To correct it even so, give a reason.',
      );
    }
    if (article.flags?.correction) {
      throw new Refusal(
        'conflict',
        `The task ${article.flags.correction.taskId} corrects it already.`,
      );
    }

    // Asked now, so that a full queue leaves no fork that cannot start.
    await this.backlog.assertRoom();
    // Under this key, a request that was cut short carries on with the same fork.
    const tries = events.filter(({ type }) => type === 'task/correction_ended').length;
    const keyed = { ...caller, idempotencyKey: `correct ${taskId} ${tries}` };
    const { id } = await this.commands.execute(
      new ForkTask(taskId, { ...correctionOf(article), start: false }, keyed, true),
    );
    const data = { taskId, posts: postsOf(taskId, article) };
    await recaller.handle(id, { type: 'MarkAsCorrection', data }, caller.actor);
    await recaller.recallFrom(id, article);
    await recaller.followOriginal(id, caller.actor);
    const started = await this.commands.execute(
      new StartTask(id, { ...keyed, idempotencyKey: 'start' }),
    );
    try {
      await recaller.handle(
        taskId,
        { type: 'BeginCorrection', data: { taskId: id, reason } },
        caller.actor,
      );
    } catch (error) {
      if (error instanceof Refusal && error.kind === 'conflict') {
        await this.commands.execute(new CancelTask(id, { actor: caller.actor }));
      }
      throw error;
    }
    await recaller.noteEnd(taskId, id);
    return started;
  }
}
