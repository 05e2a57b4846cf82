import { AccessClient } from './access-client.js';
import { AuditClient } from './audit-client.js';
import { BatchesClient } from './batches-client.js';
import { BlueprintClient } from './blueprint-client.js';
import { CatalogClient } from './catalog-client.js';
import { Connection, task, type ClientOptions, type CommandOptions } from './connection.js';
import { PublishingClient } from './publishing-client.js';
import { ExportsClient } from './exports-client.js';
import { followEvents, readEvents } from './follow-events.js';
import { KnowledgeClient } from './knowledge-client.js';
import { HistoryClient } from './history-client.js';
import { McpClient } from './mcp-client.js';
import { NoticesClient } from './notices-client.js';
import { OperationsClient } from './operations-client.js';
import { ProjectionsClient } from './projections-client.js';
import { RecallClient } from './recall-client.js';
import { SignoffClient } from './signoff-client.js';
import type { Change, FileSource, SourceText } from './types.js';
import type { Fork, ForkRequest, Replay, TaskDiff, ToolCall } from './types.js';
import type { ModelCall, NewTask, OpenApproval, Page, QueryOf, Task, TaskEvent } from './types.js';
import type {
  BodyOf,
  CheckedClaims,
  Comparison,
  Revision,
  Target,
  TaskSummary,
  TimelineEntry,
  Verdict,
} from './types.js';

export interface FollowOptions {
  /** The `seq` to start after. By default, the beginning. */
  readonly after?: number;
  readonly signal?: AbortSignal;
}

/** A refusal is thrown as an `ApiError`. */
export class ImprimaturClient {
  readonly access: AccessClient;
  readonly audit: AuditClient;
  readonly batches: BatchesClient;
  readonly blueprints: BlueprintClient;
  readonly catalog: CatalogClient;
  readonly exports: ExportsClient;
  readonly publishing: PublishingClient;
  readonly knowledge: KnowledgeClient;
  readonly history: HistoryClient;
  readonly mcp: McpClient;
  readonly notices: NoticesClient;
  readonly operations: OperationsClient;
  readonly projections: ProjectionsClient;
  readonly recall: RecallClient;
  readonly signoff: SignoffClient;
  private readonly http: Connection;

  constructor(options: ClientOptions) {
    this.http = new Connection(options);
    this.access = new AccessClient(this.http);
    this.audit = new AuditClient(this.http);
    this.batches = new BatchesClient(this.http);
    this.blueprints = new BlueprintClient(this.http);
    this.catalog = new CatalogClient(this.http);
    this.exports = new ExportsClient(this.http);
    this.publishing = new PublishingClient(this.http);
    this.knowledge = new KnowledgeClient(this.http);
    this.history = new HistoryClient(this.http);
    this.mcp = new McpClient(this.http);
    this.notices = new NoticesClient(this.http);
    this.operations = new OperationsClient(this.http);
    this.projections = new ProjectionsClient(this.http);
    this.recall = new RecallClient(this.http);
    this.signoff = new SignoffClient(this.http);
  }

  createTask(request: NewTask, options?: CommandOptions): Promise<Task> {
    return this.http.post('/tasks', request, options);
  }

  startTask(id: string, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/start'), {}, options);
  }

  approve(id: string, verdict: Verdict, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/approve'), verdict, options);
  }

  cancelTask(id: string, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/cancel'), {}, options);
  }

  retryTask(
    id: string,
    request: { repin?: boolean; channel?: string } = {},
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/retry'), request, options);
  }

  confirmOutline(
    id: string,
    request: BodyOf<'confirmOutline'> = {},
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/confirm-outline'), request, options);
  }

  editOutline(id: string, request: BodyOf<'editOutline'>, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/edit-outline'), request, options);
  }

  editSection(id: string, request: BodyOf<'editSection'>, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/edit-section'), request, options);
  }

  rewriteSection(
    id: string,
    request: BodyOf<'rewriteSection'>,
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/rewrite-section'), request, options);
  }

  addSource(id: string, request: BodyOf<'addSource'>, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/add-source'), request, options);
  }

  removeSource(
    id: string,
    request: BodyOf<'removeSource'>,
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/remove-source'), request, options);
  }

  waiveFindings(
    id: string,
    request: BodyOf<'waiveFindings'>,
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/waive-findings'), request, options);
  }

  citePassage(id: string, request: BodyOf<'citePassage'>, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/cite-passage'), request, options);
  }

  restoreRevision(
    id: string,
    request: BodyOf<'restoreRevision'>,
    options?: CommandOptions,
  ): Promise<Task> {
    return this.http.post(task(id, '/restore-revision'), request, options);
  }

  getSource(id: string, sourceId: string): Promise<SourceText> {
    return this.http.get(task(id, `/sources/${encodeURIComponent(sourceId)}`));
  }

  /** A PDF, DOCX, HTML, Markdown or text file as a source. Nothing is stored. */
  readSourceFile(
    file: Blob,
    { name, confidential = false }: { name: string; confidential?: boolean },
  ): Promise<FileSource> {
    return this.http.postFile('/sources/read', { name, confidential }, file);
  }

  listRevisions(id: string, query?: QueryOf<'listRevisions'>): Promise<Page<Revision>> {
    return this.http.get(task(id, '/revisions'), query);
  }

  compareRevisions(id: string, query: QueryOf<'compareRevisions'>): Promise<Comparison> {
    return this.http.get(task(id, '/revisions/compare'), query);
  }

  checkCitations(request: BodyOf<'checkCitations'>): Promise<CheckedClaims> {
    return this.http.post('/citations/check', request);
  }

  listTargets(query?: QueryOf<'listTargets'>): Promise<Page<Target>> {
    return this.http.get('/targets', query);
  }

  getTask(id: string, query?: QueryOf<'getTask'>): Promise<Task> {
    return this.http.get(task(id), query);
  }

  listTasks(query?: QueryOf<'listTasks'>): Promise<Page<TaskSummary>> {
    return this.http.get('/tasks', query);
  }

  /** The body is a CSV of every task that matches. */
  exportTaskList(query?: QueryOf<'exportTaskList'>): Promise<Response> {
    return this.http.download('/tasks.csv', query);
  }

  listApprovals(query?: QueryOf<'listApprovals'>): Promise<Page<OpenApproval>> {
    return this.http.get('/approvals', query);
  }

  getEvents(id: string, query?: QueryOf<'getEvents'>): Promise<Page<TaskEvent>> {
    return this.http.get(task(id, '/events'), query);
  }

  getCalls(id: string, query?: QueryOf<'getCalls'>): Promise<Page<ModelCall>> {
    return this.http.get(task(id, '/calls'), query);
  }

  getTimeline(id: string, query?: QueryOf<'getTimeline'>): Promise<Page<TimelineEntry>> {
    return this.http.get(task(id, '/timeline'), query);
  }

  getToolCalls(id: string, query?: QueryOf<'getToolCalls'>): Promise<Page<ToolCall>> {
    return this.http.get(task(id, '/tool-calls'), query);
  }

  getReplay(id: string, query?: QueryOf<'getReplay'>): Promise<Replay> {
    return this.http.get(task(id, '/replay'), query);
  }

  getDiff(id: string, query?: QueryOf<'getDiff'>): Promise<TaskDiff> {
    return this.http.get(task(id, '/diff'), query);
  }

  forkTask(id: string, request: ForkRequest = {}, options?: CommandOptions): Promise<Task> {
    return this.http.post(task(id, '/fork'), request, options);
  }

  listForks(id: string, query?: QueryOf<'listForks'>): Promise<Page<Fork>> {
    return this.http.get(task(id, '/forks'), query);
  }

  /** A task's events as they happen, each once and in order, until the task ends. */
  followEvents(id: string, { after = 0, signal }: FollowOptions = {}): AsyncGenerator<TaskEvent> {
    const connect = (lastSeq: number): Promise<Response> =>
      this.http.send(
        task(id, '/events'),
        { accept: 'text/event-stream', 'last-event-id': String(lastSeq) },
        { signal },
      );
    return followEvents(connect, after, signal);
  }

  /** Says when lists, or the one task, have changed. It throws when the connection breaks. */
  async *followChanges(taskId?: string, signal?: AbortSignal): AsyncGenerator<Change> {
    const query = taskId === undefined ? '' : `?task=${encodeURIComponent(taskId)}`;
    yield* readEvents<Change>(await this.http.send(`/changes${query}`, {}, { signal }));
  }
}
