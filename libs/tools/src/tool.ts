/** Something that reads the world for a pipeline. Its input and result are logged, so both are JSON. */
export interface Tool<Input, Result> {
  readonly name: string;
  call(input: Input, signal: AbortSignal): Promise<Result>;
}
