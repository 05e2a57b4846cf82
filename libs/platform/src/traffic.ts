import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { partyOf, SIGN_IN_ROUTES } from '#access';
import type { Settings } from '#config';
import { Overloaded, Refusal } from '#errors';

/** Each has a limit of its own, so that a flood of one kind shuts out no other. */
type Lane = 'decisions' | 'sign-ins' | 'event streams' | 'large requests' | 'requests';

const DECISION = /^\/api\/v1\/.+\/(approve|cancel|submit|confirm-outline|skip-delivery)$/;
const LARGE_BYTES = 2 ** 20;
/** A body of up to 32 MiB is held in memory. */
const MAX_LARGE = 64;
/** No user, and no address that is signing in, may fill a lane alone. */
const SHARE = 1 / 4;
/** The work of a caller who has left goes on, and keeps its place, but not for longer than this. */
const ABANDONED_MS = 30_000;

export const isEventStream = ({
  method,
  headers,
  routeOptions: { url = '' },
}: FastifyRequest): boolean =>
  method === 'GET' &&
  (url === '/api/v1/changes' ||
    (url.endsWith('/events') && headers.accept?.includes('text/event-stream') === true));

function laneOf(request: FastifyRequest): Lane {
  const { url = '' } = request.routeOptions;
  if (url.startsWith(SIGN_IN_ROUTES)) return 'sign-ins';
  if (isEventStream(request)) return 'event streams';
  if (DECISION.test(url)) return 'decisions';
  const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
  return chunked || Number(length) > LARGE_BYTES ? 'large requests' : 'requests';
}

/**
 * The requests that a server is working on. Limiting them bounds every queue that they can wait in:
 * appends, the database's connections, tables that are catching up, and searches.
 */
export class Traffic {
  private readonly limits: Readonly<Record<Lane, number>>;
  private readonly lanes = new Map<Lane, Set<ServerResponse>>();
  /** How many requests each party has open, by lane. */
  private readonly shares = new Map<string, number>();
  /** What to do when a request's handler answers. */
  private readonly onAnswer = new WeakMap<FastifyReply, () => void>();
  private readonly changes = new EventEmitter();
  private isClosed = false;

  constructor({ maxRequests, maxEventStreams }: Pick<Settings, 'maxRequests' | 'maxEventStreams'>) {
    this.limits = {
      requests: maxRequests,
      decisions: maxRequests,
      'sign-ins': maxRequests,
      'large requests': Math.min(maxRequests, MAX_LARGE),
      'event streams': maxEventStreams,
    };
  }

  get streams(): number {
    return this.lane('event streams').size;
  }

  get requests(): number {
    return [...this.lanes.values()].reduce((sum, lane) => sum + lane.size, 0) - this.streams;
  }

  /** Call it before the gate's hook is added, since checking a credential reads the database. */
  limit(server: FastifyInstance, isExempt: (request: FastifyRequest) => boolean): void {
    server.addHook('onRoute', (route) => {
      if (DECISION.test(route.url)) route.bodyLimit = LARGE_BYTES;
    });
    server.addHook('onRequest', async (request, reply) => {
      // A pipelined response is never told that its caller has left, so it waits for its turn here.
      if (!reply.raw.socket) await once(reply.raw, 'socket');
      if (!isExempt(request)) this.admit(laneOf(request), reply);
    });
    // By then the gate has said who is calling.
    server.addHook('preParsing', async (request, reply) => {
      if (!isExempt(request)) this.takeShare(laneOf(request), partyOf(request), reply.raw);
    });
    server.addHook('onSend', (_request, reply, payload, done) => {
      this.onAnswer.get(reply)?.();
      if (this.isClosed) void reply.header('connection', 'close');
      done(null, payload);
    });
  }

  /** Refuses new requests, and resolves when those in flight are answered or the time is up. */
  async drain(graceMs: number): Promise<void> {
    this.isClosed = true;
    // They never end by themselves. A broken one, unlike an ended one, makes the client reconnect.
    for (const response of this.lane('event streams')) response.destroy();
    const signal = AbortSignal.timeout(graceMs);
    while (this.requests > 0 && !signal.aborted) {
      await once(this.changes, 'left', { signal }).catch(() => undefined);
    }
  }

  private admit(name: Lane, reply: FastifyReply): void {
    if (this.isClosed) throw new Refusal('unavailable', 'The server is stopping. Try again.');
    const [lane, { raw }] = [this.lane(name), reply];
    if (lane.size >= this.limits[name]) throw new Overloaded(`${name} are open`, 2);
    // Its caller has left already, so it would never be told to give its place back.
    if (raw.destroyed) return;
    lane.add(raw);
    const leave = (): void => {
      if (lane.delete(raw)) this.changes.emit('left');
    };
    let isAnswered = false;
    this.onAnswer.set(reply, () => (isAnswered = true));
    raw.once('close', () => {
      if (isAnswered || reply.sent || name === 'event streams') return leave();
      const timer = setTimeout(leave, ABANDONED_MS).unref();
      this.onAnswer.set(reply, () => (clearTimeout(timer), leave()));
    });
  }

  private takeShare(name: Lane, party: string | null, response: ServerResponse): void {
    if (party === null || response.destroyed) return;
    const key = `${name} of ${party}`;
    const open = this.shares.get(key) ?? 0;
    if (open >= this.limits[name] * SHARE) throw new Overloaded(`of your ${name} are open`, 2);
    this.shares.set(key, open + 1);
    response.once('close', () => {
      const left = (this.shares.get(key) ?? 1) - 1;
      if (left === 0) this.shares.delete(key);
      else this.shares.set(key, left);
    });
  }

  private lane(name: Lane): Set<ServerResponse> {
    const lane = this.lanes.get(name) ?? new Set<ServerResponse>();
    this.lanes.set(name, lane);
    return lane;
  }
}
