export interface WebQuery {
  readonly text: string;
  readonly limit: number;
  /** Only these and their subdomains. Empty for the whole web. */
  readonly domains: readonly string[];
  /** YYYY-MM-DD, inclusive. A provider takes them as a hint at best. */
  readonly from: string | null;
  readonly to: string | null;
}

export interface WebResult {
  readonly url: string;
  readonly title: string;
  readonly snippet: string;
  /** YYYY-MM-DD, if the provider knows when it was published. */
  readonly date: string | null;
}

export interface WebResults {
  readonly results: WebResult[];
  /** What was unavailable or incomplete. */
  readonly notes: string[];
}

/** What differs between search services. Pure: `SearchClient` does the talking. */
export interface Provider {
  readonly name: string;
  /** A POST if it has a body. */
  request(query: WebQuery): { path: string; body?: object };
  /** Throws unless the body is an answer. Each item is checked afterwards. */
  read(body: unknown): { items: Partial<Record<keyof WebResult, unknown>>[]; notes: string[] };
  /** What its statuses mean, where HTTP does not say. */
  readonly statuses: Readonly<Record<number, string>>;
}
