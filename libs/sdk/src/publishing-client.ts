import { task, type Connection } from './connection.js';
import type { AnswerOf, BodyOf, Task } from './types.js';

export type Channel = AnswerOf<'listChannels'>['items'][number];
export type Plan = AnswerOf<'getPlan'>;
export type PlanEdit = BodyOf<'editPlan'>;
export type Publication = AnswerOf<'getPublication'>;

/** Channels, a task's plan, and its deliveries. */
export class PublishingClient {
  constructor(private readonly http: Connection) {}

  listChannels(): Promise<AnswerOf<'listChannels'>> {
    return this.http.get('/channels');
  }

  getPlan(id: string): Promise<Plan> {
    return this.http.get(task(id, '/plan'));
  }

  /** A field that is left out stays as it is. Any change voids an approval. */
  editPlan(id: string, changes: PlanEdit): Promise<Task> {
    return this.http.post(task(id, '/edit-plan'), changes);
  }

  /** Nothing shows it until the plan names it. */
  uploadImage(id: string, file: Blob): Promise<AnswerOf<'uploadImage'>> {
    return this.http.postFile(task(id, '/images'), {}, file);
  }

  /** The body is the picture. */
  getImage(id: string, name: string): Promise<Response> {
    return this.http.download(task(id, `/images/${encodeURIComponent(name)}`));
  }

  /** The bytes for each channel, and how far each delivery has come. */
  getPublication(id: string): Promise<Publication> {
    return this.http.get(task(id, '/publication'));
  }

  skipDelivery(id: string, skipping: BodyOf<'skipDelivery'>): Promise<Task> {
    return this.http.post(task(id, '/skip-delivery'), skipping);
  }
}
