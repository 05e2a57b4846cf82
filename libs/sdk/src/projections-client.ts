import type { Connection } from './connection.js';
import type { AnswerOf } from './types.js';

type Status = AnswerOf<'listProjections'>['items'][number];

const projection = (name: string, action: string): string =>
  `/projections/${encodeURIComponent(name)}/${action}`;

/** A rebuild or a check answers at once. `list` shows its progress. */
export class ProjectionsClient {
  constructor(private readonly http: Connection) {}

  list(): Promise<AnswerOf<'listProjections'>> {
    return this.http.get('/projections');
  }

  rebuild(name: string): Promise<Status> {
    return this.http.post(projection(name, 'rebuild'), {});
  }

  check(name: string): Promise<Status> {
    return this.http.post(projection(name, 'check'), {});
  }

  cancel(name: string): Promise<Status> {
    return this.http.post(projection(name, 'cancel'), {});
  }
}
