import type { components } from './api.gen.js';
import { task, type CommandOptions, type Connection } from './connection.js';
import type { BodyOf, Page, QueryOf, Task } from './types.js';

type Schemas = components['schemas'];

export type Blueprint = Schemas['Blueprint'];
export type BlueprintArtifact = Schemas['BlueprintArtifact'];
export type BlueprintChanges = Schemas['BlueprintChanges'];
export type BlueprintComparison = Schemas['BlueprintComparison'];
export type BlueprintContracts = Schemas['BlueprintContracts'];
export type BlueprintDifference = Schemas['BlueprintDifference'];
export type BlueprintFinding = Schemas['BlueprintFinding'];
export type BlueprintItem = Schemas['BlueprintItem'];
export type BlueprintPreview = Schemas['BlueprintPreview'];
export type BlueprintSystem = Schemas['BlueprintSystem'];
export type BlueprintVersion = Schemas['BlueprintVersion'];

/** System blueprints. One is created, approved and forked as any task, with the target `blueprint`. */
export class BlueprintClient {
  constructor(private readonly http: Connection) {}

  list(query?: QueryOf<'listBlueprints'>): Promise<Page<BlueprintItem>> {
    return this.http.get('/blueprints', query);
  }

  contracts(): Promise<BlueprintContracts> {
    return this.http.get('/blueprints/contracts');
  }

  get(id: string, query?: QueryOf<'getBlueprint'>): Promise<Blueprint> {
    return this.http.get(task(id, '/blueprint'), query);
  }

  versions(id: string, query?: QueryOf<'listBlueprintVersions'>): Promise<Page<BlueprintVersion>> {
    return this.http.get(task(id, '/blueprint/versions'), query);
  }

  compare(id: string, query?: QueryOf<'compareBlueprintVersions'>): Promise<BlueprintComparison> {
    return this.http.get(task(id, '/blueprint/compare'), query);
  }

  /** The body is the file. */
  download(id: string, query?: QueryOf<'exportBlueprint'>): Promise<Response> {
    return this.http.download(task(id, '/blueprint/export'), query);
  }

  /** What `edit` would have redone. It changes nothing. */
  preview(id: string, changes: BlueprintChanges): Promise<BlueprintPreview> {
    return this.http.post(task(id, '/blueprint/preview'), changes);
  }

  /** Also confirms a proposal, given its `changes`. */
  edit(id: string, changes: BlueprintChanges, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/blueprint/edit'), changes, options);
  }

  /** Once the task is at a gate again, `get` has the `proposal`. */
  requestChange(
    id: string,
    request: BodyOf<'requestBlueprintChange'>,
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/blueprint/request'), request, options);
  }

  discardProposal(id: string, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/blueprint/discard'), {}, options);
  }
}
