/** A request that has been answered. It holds no URL, since a query may be someone's words. */
export interface Exchange {
  readonly requestId: string;
  readonly method: string;
  /** The route's pattern. Undefined for the admin UI, and for a path that does not exist. */
  readonly route: string | undefined;
  readonly status: number;
  readonly durationMs: number;
  readonly taskId: string | undefined;
  readonly traceparent: string | undefined;
  /** A health check or a scrape. */
  readonly isProbe: boolean;
  readonly isStream: boolean;
}
