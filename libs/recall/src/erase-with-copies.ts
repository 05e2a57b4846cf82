import { Command, CommandBus, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { EraseTask, GetRetention, Reason } from '#audit';
import { Refusal } from '#errors';
import { Erased } from '#event-log';
import { Documents, EraseDocument, type DocumentAddress } from '#knowledge';
import { CancelTask } from '#task-api';
import { Recaller } from './recaller.js';
import { Traces } from './traces.js';
import { Withdrawals } from './withdrawals.js';

export const DocumentErasure = z
  .strictObject({
    ...Reason.shape,
    eraseTasks: z
      .boolean()
      .optional()
      .describe('Also cancel and erase the tasks that hold copies.'),
  })
  .meta({ id: 'DocumentErasure' });
export type DocumentErasure = z.infer<typeof DocumentErasure>;

export const ErasedWithCopies = z
  .object({
    documentId: z.string(),
    by: z.string(),
    at: z.string(),
    reason: z.string(),
    tasks: z
      .array(z.object({ taskId: z.string(), erased: z.boolean(), obstacle: z.string().nullable() }))
      .describe('Those that held copies.'),
  })
  .meta({ id: 'ErasedDocument' });
export type ErasedWithCopies = z.infer<typeof ErasedWithCopies>;
type Holder = ErasedWithCopies['tasks'][number];

/** A repeat lists the tasks that still hold copies, and can erase them. */
export class EraseWithCopies extends Command<ErasedWithCopies> {
  constructor(
    readonly address: DocumentAddress,
    readonly request: DocumentErasure,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(EraseWithCopies)
export class EraseWithCopiesHandler implements ICommandHandler<EraseWithCopies> {
  constructor(
    private readonly documents: Documents,
    private readonly withdrawals: Withdrawals,
    private readonly traces: Traces,
    private readonly recaller: Recaller,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  async execute({ address, request, caller }: EraseWithCopies): Promise<ErasedWithCopies> {
    const { reason, eraseTasks } = request;
    const { documentId: ref } = address;
    await this.documents.open(address, caller).catch((error: unknown) => {
      if (!(error instanceof Erased)) throw error;
    });
    const holders = async (): Promise<string[]> => [
      ...new Set(
        (await this.traces.matching('ref', [ref], 'used', 'seen')).map(({ streamId }) => streamId),
      ),
    ];
    // First, or the withdrawal would set drafts going again that are about to be erased.
    const tasks = new Map<string, Holder>();
    for (const id of eraseTasks ? await holders() : [])
      tasks.set(id, await this.erase(id, reason, caller));

    // An author sees why a source went, and need not learn why it was erased.
    await this.withdrawals.add(
      { ref, url: null, reason: 'It was erased.', successor: null },
      caller,
    );
    const erasure = await this.commands.execute(new EraseDocument(ref, { reason }, caller));
    await this.recaller.settleOne(ref);
    for (const taskId of await holders()) {
      if (tasks.has(taskId)) continue;
      tasks.set(
        taskId,
        eraseTasks
          ? await this.erase(taskId, reason, caller)
          : { taskId, erased: false, obstacle: null },
      );
    }
    return { ...erasure, tasks: [...tasks.values()] };
  }

  private async erase(taskId: string, reason: string, { actor }: Principal): Promise<Holder> {
    try {
      // A task that has to be kept is not stopped either.
      const { holds, retainedUntil } = await this.queries.execute(new GetRetention(taskId));
      if (holds.length === 0 && retainedUntil === null) {
        await this.commands.execute(new CancelTask(taskId, { actor })).catch(unlessConflict);
      }
      await this.commands.execute(new EraseTask(taskId, { reason }, { actor }));
      return { taskId, erased: true, obstacle: null };
    } catch (error) {
      if (error instanceof Erased) return { taskId, erased: true, obstacle: null };
      unlessConflict(error);
      return { taskId, erased: false, obstacle: (error as Refusal).message };
    }
  }
}

function unlessConflict(error: unknown): void {
  if (!(error instanceof Refusal && error.kind === 'conflict')) throw error;
}
