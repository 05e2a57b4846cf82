import { pipeline } from 'node:stream/promises';
import { Controller, Logger, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Allow } from '#access';
import { codeOf } from '#errors';
import { downloadHeaders, DownloadRoute } from '#rest';
import { Dossiers } from './dossiers.js';
import { Registers } from './register/registers.js';
import { dossierName, DossierOptions, registerName, RegisterRange } from './requests.js';

const ZIP = 'application/zip';

@ApiTags('audit')
@Controller('api/v1')
export class DossierController {
  private readonly logger = new Logger('Register');

  constructor(
    private readonly dossiers: Dossiers,
    private readonly registers: Registers,
  ) {}

  @Allow('auditor')
  @DownloadRoute('tasks/:id/dossier', "A task's signed dossier", ZIP)
  async getDossier(
    @Param('id') id: string,
    @Query({ schema: DossierOptions }) options: DossierOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { archive } = await this.dossiers.of(id, options);
    await reply.headers(downloadHeaders(dossierName(id), ZIP)).send(archive);
  }

  @Allow('auditor')
  @DownloadRoute('register', 'The signed register of what was published, with the dossiers', ZIP)
  async getRegister(
    @Query({ schema: RegisterRange }) range: RegisterRange,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { archive } = await this.registers.of(range);
    // Until the first piece is there, a failure can still be answered as a problem.
    const first = await archive.next();
    reply.hijack();
    reply.raw.writeHead(200, downloadHeaders(registerName(range), ZIP));
    await new Promise((sent) => reply.raw.write(first.value, sent));
    // After that it breaks the connection, so that no client takes a part for the whole.
    await pipeline(archive, reply.raw).catch((error: unknown) => {
      if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') this.logger.error(error);
    });
  }
}
