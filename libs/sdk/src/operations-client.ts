import type { Connection } from './connection.js';
import type { AnswerOf, QueryOf } from './types.js';

export type Figures = AnswerOf<'getFigures'>;
export type ModelTest = AnswerOf<'testModel'>;
export type VerificationRecord = AnswerOf<'listVerifications'>['items'][number];

export class OperationsClient {
  constructor(private readonly http: Connection) {}

  getFigures(query: QueryOf<'getFigures'>): Promise<Figures> {
    return this.http.get('/figures', query);
  }

  getModel(): Promise<AnswerOf<'getModel'>> {
    return this.http.get('/model');
  }

  /** An endpoint that fails is an answer, not a refusal. */
  testModel(): Promise<ModelTest> {
    return this.http.post('/model/test', {});
  }
}
