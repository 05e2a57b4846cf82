import { Module } from '@nestjs/common';
import { TaskApiModule } from '#task-api';
import { Blueprints } from './blueprints.js';
import { EditBlueprintHandler } from './editing/edit-blueprint.js';
import { BlueprintEditsController } from './http/edits.controller.js';
import { BlueprintReadsController } from './http/reads.controller.js';

@Module({
  imports: [TaskApiModule],
  controllers: [BlueprintReadsController, BlueprintEditsController],
  providers: [Blueprints, EditBlueprintHandler],
})
export class BlueprintModule {}
