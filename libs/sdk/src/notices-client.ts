import type { Connection } from './connection.js';
import type { AnswerOf, Page, QueryOf } from './types.js';

export type Notice = AnswerOf<'listNotices'>['items'][number];
export type NoticeDestination = AnswerOf<'listNoticeDestinations'>['items'][number];

export class NoticesClient {
  constructor(private readonly http: Connection) {}

  list(query?: QueryOf<'listNotices'>): Promise<Page<Notice>> {
    return this.http.get('/notices', query);
  }

  listDestinations(): Promise<Page<NoticeDestination>> {
    return this.http.get('/notice-destinations');
  }

  /** Resolves once it is queued. The list shows what came of it. */
  sendTest(destination: NoticeDestination['name']): Promise<Notice> {
    return this.http.post(`/notice-destinations/${encodeURIComponent(destination)}/test`, {});
  }

  retry(id: string): Promise<Notice> {
    return this.http.post(`/notices/${encodeURIComponent(id)}/retry`, {});
  }
}
