import { task, type CommandOptions, type Connection } from './connection.js';
import type { AnswerOf, BodyOf, QueryOf } from './types.js';

/** Proof, dossiers, legal holds and erasure. */
export class AuditClient {
  constructor(private readonly http: Connection) {}

  getCheckpoint(): Promise<AnswerOf<'getCheckpoint'>> {
    return this.http.get('/log/checkpoint');
  }

  verifyLog(request: BodyOf<'verifyLog'> = {}): Promise<AnswerOf<'verifyLog'>> {
    return this.http.post('/log/verify', request);
  }

  listVerifications(query?: QueryOf<'listVerifications'>): Promise<AnswerOf<'listVerifications'>> {
    return this.http.get('/log/verifications', query);
  }

  /** The body is a ZIP file. */
  getDossier(id: string, query?: QueryOf<'getDossier'>): Promise<Response> {
    return this.http.download(task(id, '/dossier'), query);
  }

  /** The body is a ZIP file, which is streamed. */
  getRegister(query: QueryOf<'getRegister'>): Promise<Response> {
    return this.http.download('/register', query);
  }

  getRetention(id: string): Promise<AnswerOf<'getRetention'>> {
    return this.http.get(task(id, '/retention'));
  }

  placeHold(
    id: string,
    request: BodyOf<'placeHold'>,
    options?: CommandOptions,
  ): Promise<AnswerOf<'placeHold'>> {
    return this.http.post(task(id, '/hold'), request, options);
  }

  releaseHold(
    id: string,
    request: BodyOf<'releaseHold'>,
    options?: CommandOptions,
  ): Promise<AnswerOf<'releaseHold'>> {
    return this.http.post(task(id, '/release-hold'), request, options);
  }

  eraseTask(id: string, request: BodyOf<'eraseTask'>): Promise<AnswerOf<'eraseTask'>> {
    return this.http.post(task(id, '/erase'), request);
  }

  listErasures(query?: QueryOf<'listErasures'>): Promise<AnswerOf<'listErasures'>> {
    return this.http.get('/erasures', query);
  }
}
