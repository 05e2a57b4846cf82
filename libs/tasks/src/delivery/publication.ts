import type { Slot } from '../artifacts.js';
import type { Post } from './events.js';

export const FORMATS = ['markdown', 'html', 'json'] as const;
export type Format = (typeof FORMATS)[number];

/** What one channel will get. */
export interface Rendition {
  readonly channel: string;
  /** Joined with nothing between them. As parts, they share texts that the stream holds. */
  readonly parts: readonly string[];
  /** Markdown, unless this says otherwise. */
  readonly format?: Format;
  readonly title?: string;
  readonly summary?: string;
  /** The site or account that the channel led to when this was rendered. */
  readonly destination?: string;
  /** It is to be left among the channel's drafts. */
  readonly draft?: true;
  /** Names of pictures. The text refers to one as `images/<name>`. */
  readonly cover?: string;
  readonly images?: readonly string[];
  readonly replaces?: Post;
}

/** It is rendered before the gate, so the approval covers the plan and the bytes. */
export interface Publication {
  readonly renditions: readonly Rendition[];
  /** Nothing is sent before this time. */
  readonly at?: string;
  /** What a channel would refuse. With any, it cannot be approved. */
  readonly problems?: readonly string[];
}

export const publication: Slot<Publication> = { key: 'publication' };

export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

export interface Picture {
  readonly mediaType: string;
  readonly base64: string;
}

/** `name` is the SHA-256 of its bytes, cut to 128 bits, and an extension. So naming one covers it. */
export const picture = (name: string): Slot<Picture> => ({ key: `image:${name}` });

export const isPicture = (key: string): boolean => key.startsWith(picture('').key);

export const picturePath = (name: string): string => `images/${name}`;

export const picturesOf = ({ cover, images = [] }: Rendition): string[] => [
  ...new Set([...(cover ? [cover] : []), ...images]),
];
