import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Refusal } from '#errors';
import { boundedText } from '#rest';
import { Documents, type DocumentAddress } from './documents.js';
import { checkMayAdd, checkMaySupersede, checkMayWithdraw } from './rights.js';

export const reasonField = boundedText(2000);
export const SUPERSEDED = 'Superseded by a newer document.';

export const WithdrawalRequest = z
  .strictObject({
    reason: reasonField,
    supersededBy: z
      .string()
      .max(100)
      .optional()
      .describe('Another document of the base. The withdrawal waits until that one is ready.'),
  })
  .meta({ id: 'WithdrawalRequest' });
export type WithdrawalRequest = z.infer<typeof WithdrawalRequest>;

/** A repeat changes nothing: the first reason stands. */
export class WithdrawDocument extends Command<void> {
  constructor(
    readonly address: DocumentAddress,
    readonly request: WithdrawalRequest,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(WithdrawDocument)
export class WithdrawDocumentHandler implements ICommandHandler<WithdrawDocument> {
  constructor(private readonly documents: Documents) {}

  async execute({ address, request, caller }: WithdrawDocument): Promise<void> {
    const { documents } = this;
    const { reason, supersededBy } = request;
    const { baseId, documentId } = address;
    const old = await documents.open(address, caller);
    if (supersededBy === undefined) {
      checkMayWithdraw(old.base, old.document, caller);
      const data = { reason, supersededBy: null };
      await documents.handle(documentId, { type: 'Withdraw', data }, caller.actor);
      return;
    }
    checkMaySupersede(old, supersededBy, caller);
    const { document: successor } = await documents.open(
      { baseId, documentId: supersededBy },
      caller,
    );
    if (successor.error !== null) {
      throw new Refusal(
        'conflict',
        `The document that would supersede it has failed. ${successor.error}`,
      );
    }
    const data = { documentId, reason };
    await documents.handle(successor.id, { type: 'Replace', data }, caller.actor);
    await documents.replacePredecessors(successor.id);
  }
}

/** Has a failed document parsed again. */
export class RetryDocument extends Command<void> {
  constructor(
    readonly address: DocumentAddress,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(RetryDocument)
export class RetryDocumentHandler implements ICommandHandler<RetryDocument> {
  constructor(private readonly documents: Documents) {}

  async execute({ address, caller }: RetryDocument): Promise<void> {
    const { base, document } = await this.documents.open(address, caller);
    checkMayAdd(base, caller);
    await this.documents.handle(document.id, { type: 'Retry', data: {} }, caller.actor);
  }
}
