import { messageOf, Refusal } from '#errors';
import { hashValue } from '#text';
import { Chore, type Workplace } from './chore.js';
import type { Embedding } from './contract.js';
import type { Backlog } from './embedded/backlog.js';
import type { Window } from './embedded/vectors.js';
import type { Embedder } from './endpoints/embedder.js';
import { EndpointFault } from './endpoints/endpoint.js';

const CHUNKS_AT_ONCE = 128;

function blame(error: unknown): never {
  if (!(error instanceof EndpointFault)) throw error;
  throw new Refusal('unavailable', `The embeddings endpoint failed: ${messageOf(error)}`);
}

/** Keeps the index's vectors in step with its chunks, and with the model that the settings name. */
export class Meaning {
  readonly chore: Chore;
  readonly internal: boolean;
  private readonly model: string;
  /** As the endpoint last gave them. A model can be replaced under its old name. */
  private dimensions: number | null = null;

  constructor(
    private readonly embedder: Embedder,
    private readonly place: Workplace,
    private readonly onProgress: () => void,
  ) {
    const { model, documentPrefix, dimensions, internal } = embedder.settings;
    this.model = hashValue([model, documentPrefix, dimensions]);
    this.internal = internal;
    this.chore = new Chore('embedding', () => this.step().catch(blame), place);
  }

  async embed(query: string, signal?: AbortSignal): Promise<Embedding & { backlog: Backlog }> {
    const vector = await this.embedder.query(query, signal);
    this.dimensions = vector.length;
    const backlog = this.backlogAt(vector.length);
    return { vector, space: backlog.name, backlog };
  }

  /** Null until the endpoint has answered once. */
  async current(): Promise<{ backlog: Backlog; dimensions: number } | null> {
    const { writer } = this.place.local;
    const kept = await writer.call('dimensions', this.model);
    const dimensions = this.dimensions ?? kept;
    if (dimensions === null) return null;
    if (dimensions !== kept) await writer.call('setDimensions', this.model, dimensions);
    return { backlog: this.backlogAt(dimensions), dimensions };
  }

  private backlogAt(dimensions: number): Backlog {
    return { name: `${this.model}/${dimensions}`, withConfidential: this.internal };
  }

  private async step(): Promise<boolean> {
    const { local, stopping } = this.place;
    const current = await this.current();
    if (!current) {
      // Nothing is sent until there is something to embed.
      if (await local.read('isDone', this.backlogAt(0))) return false;
      this.dimensions = await this.embedder.probe(stopping);
      return true;
    }
    const { backlog, dimensions } = current;
    const next = await local.writer.call('unembedded', backlog, CHUNKS_AT_ONCE);
    if (!next) return false;

    const cached = next.windows.filter(({ vector }) => vector);
    let missing = next.windows.filter(({ vector }) => !vector);
    while (missing.length > 0) {
      const texts = [...new Set(missing.map(({ text }) => text))];
      const vectors = await this.embedder.some(texts, stopping);
      const odd = vectors.find((vector) => vector && vector.length !== dimensions);
      if (odd) return this.switchTo(odd.length);
      const answers = new Map(vectors.map((vector, index) => [texts[index], vector]));
      const answered = missing.flatMap((window): Window | [] => {
        const vector = answers.get(window.text);
        return vector === undefined ? [] : { ...window, vector };
      });
      // Saved at once, so that a later fault does not make us pay for them again.
      await local.writer.call('saveVectors', backlog, answered, null);
      missing = missing.filter(({ text }) => !answers.has(text));
    }
    await local.writer.call('saveVectors', backlog, cached, next.upTo);
    this.onProgress();
    return true;
  }

  /** Throws, so that an endpoint that keeps changing is asked with pauses. */
  private switchTo(dimensions: number): never {
    this.dimensions = dimensions;
    throw new Refusal('unavailable', `The model's vectors now have ${dimensions} dimensions.`);
  }
}
