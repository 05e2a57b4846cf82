import { hashText } from '#text';

/** Below this many characters, a reference would save next to nothing. */
const LONG_TEXT = 100;

export interface TextRef {
  readonly seq: number;
  readonly hash: string;
}

/** Where each long text of one stream was first stored. */
export class TextIndex {
  private readonly places = new Map<string, { seq: number; hash?: string }>();
  private readonly bySeq = new Map<number, Set<string>>();

  /** Texts in `earlier` are found too. An append indexes apart until it is committed. */
  constructor(private readonly earlier?: TextIndex) {}

  add(text: string, seq: number): void {
    const texts = this.bySeq.get(seq) ?? new Set();
    this.bySeq.set(seq, texts);
    // A reply is usually kept without the white space around it, and is still the same text.
    for (const form of [text, text.trim()]) {
      texts.add(form);
      if (!this.places.has(form)) this.places.set(form, { seq });
    }
  }

  absorb(later: TextIndex): void {
    for (const [seq, texts] of later.bySeq) this.bySeq.set(seq, texts);
    for (const [text, place] of later.places)
      if (!this.places.has(text)) this.places.set(text, place);
  }

  // A text is hashed only once something refers to it.
  refTo(text: string): TextRef | undefined {
    const place = this.places.get(text);
    if (!place) return this.earlier?.refTo(text);
    place.hash ??= hashText(text);
    return { seq: place.seq, hash: place.hash };
  }

  resolve({ seq, hash }: TextRef): string {
    for (const text of this.bySeq.get(seq) ?? []) if (this.refTo(text)?.hash === hash) return text;
    throw new Error(`Event ${seq} does not hold the text ${hash}`);
  }
}

/** The payload as stored: each long text that the stream already holds becomes a reference. */
export function pack(payload: unknown, seq: number, index: TextIndex): unknown {
  const visit = (value: unknown): unknown => {
    if (typeof value !== 'string') return mapChildren(value, visit, addDollar);
    if (value.length < LONG_TEXT) return value;
    const ref = index.refTo(value);
    if (ref) return { $text: ref };
    index.add(value, seq);
    return value;
  };
  return visit(payload);
}

// A second "$" keeps a key that came from a user or a model from passing for a reference.
const addDollar = (key: string): string => `$${key}`;

/** The reverse of `pack`. It indexes the texts that it passes, for later events to refer to. */
export function unpack(
  value: unknown,
  seq: number,
  index: TextIndex,
  resolve: (ref: TextRef) => string = (ref) => index.resolve(ref),
): unknown {
  if (typeof value === 'string') {
    if (value.length >= LONG_TEXT) index.add(value, seq);
    return value;
  }
  if (typeof value === 'object' && value !== null && '$text' in value) {
    return resolve(value.$text as TextRef);
  }
  return mapChildren(
    value,
    (child) => unpack(child, seq, index, resolve),
    (key) => key.slice(1),
  );
}

/** False means that parsing the stored payload is all there is to do. */
export function needsUnpacking(payload: string): boolean {
  return payload.includes('"$');
}

function mapChildren(
  value: unknown,
  map: (child: unknown) => unknown,
  renameDollarKey: (key: string) => string,
): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(map);
  const mapped: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const child = map((value as Record<string, unknown>)[key]);
    if (key === '__proto__') Object.defineProperty(mapped, key, { value: child, enumerable: true });
    else mapped[key.startsWith('$') ? renameDollarKey(key) : key] = child;
  }
  return mapped;
}
