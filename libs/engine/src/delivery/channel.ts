import type { Arrival, Format, Rendition } from '#tasks';

export const CHANNELS = Symbol('channels');

/** What a channel takes, by which a plan is checked and rendered before the gate. */
export interface Outlet {
  readonly name: string;
  /**
   * The site or account that it leads to. It is logged, so it holds no credential. What follows a
   * "#" is covered by an approval, and may change between a post and its correction.
   */
  readonly destination?: string;
  /** The first is the default. */
  readonly formats: readonly [Format, ...Format[]];
  /** Its HTML: a whole page, a post's body, or a body with inline styles and no links. */
  readonly html?: 'page' | 'body' | 'styled';
  /** Whether a text can be left among its drafts, and whether it is unless the plan says otherwise. */
  readonly drafts?: 'on_request' | 'by_default';
  /** Which earlier posts a correction can replace. */
  readonly updates?: 'any' | 'drafts';
  /** Texts are counted in characters. */
  readonly limits?: {
    readonly title?: number;
    readonly summary?: number;
    readonly content?: number;
    readonly needsCover?: boolean;
    readonly imageTypes?: readonly string[];
    readonly inlineImageBytes?: number;
  };
}

export interface Attachment {
  readonly name: string;
  readonly mediaType: string;
  readonly bytes: Buffer;
}

export interface Parcel extends Omit<Rendition, 'parts'> {
  readonly taskId: string;
  /** The same for every attempt under one approval, and for no other delivery. */
  readonly id: string;
  readonly text: string;
  readonly attachments: readonly Attachment[];
  /** 1, and one more for each earlier intent under the same approval. */
  readonly attempt: number;
  /** What earlier attempts noted. */
  readonly notes: Readonly<Record<string, string>>;
  /** Commits notes, and rejects if the task has been taken over. What follows can rely on both. */
  note(this: void, notes: Readonly<Record<string, string>>): Promise<void>;
  readonly signal: AbortSignal;
}

/** Somewhere to publish. */
export interface Channel extends Outlet {
  /** Before each further try after an interruption. Without any, a person has to retry. */
  readonly pausesMs?: readonly number[];
  /**
   * Resolves to where the text now is. Any error but the two below says that this attempt did not
   * put it there. A claim fences commits but not this call, so it may come again for the same
   * parcel, even at the same time, and must then publish nothing more.
   */
  deliver(parcel: Parcel): Promise<Arrival>;
}

/** It may work another time, and trying again cannot publish twice. */
export class Interrupted extends Error {
  constructor(
    message: string,
    readonly mayBeOut: boolean,
    /** How long the channel asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

/** The channel has turned the text down, which shows that no earlier attempt published it either. */
export class TurnedDown extends Error {}

/** Nothing more is sent until a person has looked at the channel, or has published it by hand. */
export class NeedsPerson extends Error {
  constructor(
    message: string,
    readonly byHand = false,
  ) {
    super(message);
  }
}
