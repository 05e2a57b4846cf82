export interface Deferred<Value> {
  readonly promise: Promise<Value>;
  resolve(value: Value | Promise<Value>): void;
  reject(reason: unknown): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<Value = void>(): Deferred<Value> {
  let settlers: Omit<Deferred<Value>, 'promise'>;
  const promise = new Promise<Value>((resolve, reject) => (settlers = { resolve, reject }));
  return {
    promise,
    resolve: (value) => settlers.resolve(value),
    reject: (reason) => settlers.reject(reason),
  };
}
