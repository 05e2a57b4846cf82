import type { Connection } from './connection.js';
import type { AnswerOf, BodyOf, Page, QueryOf } from './types.js';

export type Batch = AnswerOf<'getBatch'>;
export type BatchPreview = AnswerOf<'previewBatch'>;
export type BatchSummary = AnswerOf<'listBatches'>['items'][number];
export type SheetOptions = QueryOf<'previewBatch'>;

const batch = (id: string, rest = ''): string => `/batches/${encodeURIComponent(id)}${rest}`;

/** Many tasks from one CSV or XLSX of briefs. */
export class BatchesClient {
  constructor(private readonly http: Connection) {}

  /** The body is a CSV. */
  template(query?: QueryOf<'getBatchTemplate'>): Promise<Response> {
    return this.http.download('/batches/template', query);
  }

  /** Nothing is stored. */
  preview(file: Blob, options: SheetOptions = {}): Promise<BatchPreview> {
    return this.http.postFile('/batches/preview', options, file);
  }

  /** Safe to repeat: a row that has become a task does not become another. */
  create(file: Blob, options: SheetOptions = {}): Promise<AnswerOf<'createBatch'>> {
    return this.http.postFile('/batches', options, file);
  }

  list(query?: QueryOf<'listBatches'>): Promise<Page<BatchSummary>> {
    return this.http.get('/batches', query);
  }

  get(id: string): Promise<Batch> {
    return this.http.get(batch(id));
  }

  raiseBudget(id: string, budget: number): Promise<Batch> {
    return this.http.post(batch(id, '/budget'), { budget });
  }

  retry(id: string): Promise<Batch> {
    return this.http.post(batch(id, '/retry'), {});
  }

  cancel(id: string, request: BodyOf<'cancelBatch'> = {}): Promise<AnswerOf<'cancelBatch'>> {
    return this.http.post(batch(id, '/cancel'), request);
  }
}
