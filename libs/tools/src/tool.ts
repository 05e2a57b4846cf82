import type { ZodObject, ZodType } from 'zod';

/** What a tool takes and gives, whoever implements it. Both are logged, so both are JSON. */
export interface Contract<Input, Result> {
  readonly name: string;
  readonly input: ZodType<Input>;
  readonly result: ZodType<Result>;
}

export interface CallContext {
  readonly signal: AbortSignal;
  /** An `internal` tool must then use no endpoint that is not marked internal. */
  readonly confidential: boolean;
  /** The latest content of one of the task's artifacts. */
  read<Content>(slot: { readonly key: string; readonly content?: Content }): Content | undefined;
}

export interface Implementation<Input, Result> {
  /**
   * Where its input goes: nowhere, to the organisation's own services, or `outside`, which a
   * confidential task cannot use. One that does not say is taken to go outside.
   */
  readonly reach?: 'none' | 'internal' | 'outside';
  call(input: Input, context: CallContext): Promise<Result>;
}

/** The part of a call that a model may decide. The program supplies the rest of the input. */
export interface ModelSchema {
  readonly description: string;
  readonly parameters: ZodObject;
}

/** Something that a pipeline calls as a logged step. */
export interface Tool<Input, Result> extends Implementation<Input, Result> {
  readonly name: string;
}
