import { Module } from '@nestjs/common';
import { DossierController } from './dossier.controller.js';
import { Dossiers } from './dossiers.js';
import { PublicationFinder } from './register/find-publications.js';
import { Registers } from './register/registers.js';

@Module({
  controllers: [DossierController],
  providers: [Dossiers, PublicationFinder, Registers],
})
export class DossierModule {}
