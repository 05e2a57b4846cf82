import { Body, Controller, Logger, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import PQueue from 'p-queue';
import { z } from 'zod';
import { Allow, CalledBy } from '#access';
import { Database } from '#database';
import { Overloaded } from '#errors';
import type { Caller } from '#event-log';
import { ActionRoute, pageSchema, pagingShape, ReadRoute, type Page, type Paging } from '#rest';
import { Checkpoint } from './checkpoints/checkpoint.js';
import { Checkpointer } from './checkpoints/checkpointer.js';
import { VerificationRecord, VerificationRecords } from './verification-records.js';
import { inspect, Verification } from './verify/inspector.js';
import { storedEntries } from './verify/stored-entries.js';

const VerifyRequest = z
  .strictObject({
    checkpoints: z.array(Checkpoint).max(10_000).optional().describe('Ones that you kept.'),
    keys: z
      .array(z.string().regex(/^[0-9a-f]{64}$/, 'must be a fingerprint of 64 hex digits'))
      .max(100)
      .optional()
      .describe('The newest checkpoint must be by one of these, or by a successor.'),
  })
  .default({});

const MAX_WAITING = 4;

@ApiTags('audit')
@Controller('api/v1/log')
export class LogController {
  /** Each reads the whole log, so they take turns. */
  private readonly verifications = new PQueue({ concurrency: 1 });
  private readonly logger = new Logger('Verification');
  private readonly records: VerificationRecords;

  constructor(
    private readonly database: Database,
    private readonly checkpointer: Checkpointer,
  ) {
    this.records = new VerificationRecords(database, checkpointer.seal);
  }

  @Allow('auditor')
  @ReadRoute('checkpoint', 'A signed checkpoint of the log as it is now, to keep', Checkpoint)
  getCheckpoint(): Promise<Checkpoint> {
    return this.checkpointer.signToHead();
  }

  @Allow('auditor')
  @ActionRoute('verify', 'Verify the whole log', Verification)
  verifyLog(
    @Body({ schema: VerifyRequest }) { checkpoints: kept, keys }: z.infer<typeof VerifyRequest>,
    @CalledBy() { actor }: Caller,
  ): Promise<Verification> {
    if (this.verifications.size >= MAX_WAITING)
      throw new Overloaded('verifications are waiting', 60);
    const { seal, file } = this.checkpointer;
    const verify = (): Promise<Verification> =>
      inspect(storedEntries(this.database, file), { seal, kept, keys });
    return this.verifications.add(() =>
      this.records.during(actor, verify, (message) => this.logger.warn(message)),
    );
  }

  @Allow('auditor')
  @ReadRoute('verifications', 'Past verifications, newest first', pageSchema(VerificationRecord))
  listVerifications(
    @Query({ schema: z.strictObject(pagingShape(20)) }) paging: Paging,
  ): Promise<Page<VerificationRecord>> {
    return this.records.list(paging);
  }
}
