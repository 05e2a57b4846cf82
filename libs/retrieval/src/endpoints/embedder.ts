import { LRUCache } from 'lru-cache';
import type { EmbeddingSettings } from '#config';
import { cutTo } from '#text';
import { Breaker } from '../breaker.js';
import { isFault, type Endpoint, type Patience } from './endpoint.js';
import { readVectors } from './replies.js';

/** A batch takes longer than a query, and nobody is waiting for it. */
const BATCH_PATIENCE = 8;
const SHORTEST_CUT = 60;

/** Turns texts into vectors, and learns from its refusals what the endpoint will take. */
export class Embedder {
  private batch: number;
  private encoding: 'base64' | 'float' | undefined;
  /** In memory only, since nothing would erase a query from a file. */
  private readonly queries = new LRUCache<string, Float32Array>({ max: 500, ttl: 60_000 });
  private readonly breaker: Breaker;
  private refusedAlone = 0;

  constructor(
    readonly settings: EmbeddingSettings,
    private readonly endpoint: Endpoint,
    private readonly timeoutMs: number,
  ) {
    this.batch = settings.batch;
    this.breaker = new Breaker(timeoutMs);
  }

  async query(text: string, signal?: AbortSignal): Promise<Float32Array> {
    const patience = { timeoutMs: this.timeoutMs, signal };
    const input = this.settings.queryPrefix + text.toWellFormed();
    const known = this.queries.get(text);
    if (known) return known;
    const vector = await this.breaker.run(() => this.shortening(input, patience));
    this.queries.set(text, vector);
    return vector;
  }

  /** The length of the model's vectors. It also shows that the endpoint works. */
  async probe(signal: AbortSignal): Promise<number> {
    const [vector] = await this.request(['hello'], this.unhurried(signal));
    return vector?.length ?? 0;
  }

  /** One request's worth from the start of `texts`, with null for a text that is refused. */
  some(texts: readonly string[], signal: AbortSignal): Promise<(Float32Array | null)[]> {
    const inputs = texts.slice(0, this.batch).map((text) => this.settings.documentPrefix + text);
    return this.halving(inputs, signal);
  }

  private async halving(inputs: string[], signal: AbortSignal): Promise<(Float32Array | null)[]> {
    const patience = this.unhurried(signal);
    const half = Math.ceil(inputs.length / 2);
    try {
      if (inputs.length > 1) return await this.request(inputs, patience);
      return [await this.shortening(inputs[0] ?? '', patience)];
    } catch (error) {
      if (isFault(error, 'timeout')) this.batch = Math.min(this.batch, half);
      if (!isFault(error, 'rejected')) throw error;
    }
    // An unknown model or an empty account can be a 400 too, and then no text is to blame.
    if (inputs.length === 1) return this.probe(signal).then(() => [null]);

    const before = this.refusedAlone;
    const first = await this.halving(inputs.slice(0, half), signal);
    const second = await this.halving(inputs.slice(half), signal);
    if (this.refusedAlone === before) this.batch = Math.min(this.batch, half);
    return [...first, ...second];
  }

  private async shortening(input: string, patience: Patience): Promise<Float32Array> {
    try {
      return (await this.request([input], patience))[0] as Float32Array;
    } catch (error) {
      if (!isFault(error, 'rejected')) throw error;
      this.refusedAlone++;
      if (input.length < 2 * SHORTEST_CUT) throw error;
      return this.shortening(cutTo(input, input.length / 2), patience);
    }
  }

  /** Base64 is a quarter of the size, but not every endpoint has it. */
  private async request(input: string[], patience: Patience): Promise<Float32Array[]> {
    const send = async (encoding: 'base64' | 'float'): Promise<Float32Array[]> => {
      const body = { input, encoding_format: encoding, dimensions: this.settings.dimensions };
      const reply = await this.endpoint.post('/embeddings', body, patience);
      const vectors = readVectors(reply, input.length);
      this.encoding = encoding;
      return vectors;
    };
    if (this.encoding) return send(this.encoding);
    return send('base64').catch((error: unknown) => {
      if (isFault(error, 'rejected')) return send('float');
      throw error;
    });
  }

  private unhurried(signal: AbortSignal): Patience {
    return { timeoutMs: this.timeoutMs * BATCH_PATIENCE, signal };
  }
}
