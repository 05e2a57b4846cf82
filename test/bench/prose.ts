// Storage engines compress, so filler would flatter their figures. This text has English-like word
// lengths and frequencies, and deflates about as well as English does.

const POOL_LENGTH = 2_000_000;
const VOCABULARY_SIZE = 20_000;

export const COMMON_WORDS =
  `the of and to a in is that for it as was with be by on not this are or from
  at which but have an they were their one all we can has there been if more when will would who so
  no its than into other some could them only after also about between under while because`.split(
    /\s+/,
  );
const ONSETS = 'b c d f g h l m n p r s t v w br ch cl gr pl pr sh st th tr'.split(' ');
const VOWELS = 'a a e e e i i o o u ea ou'.split(' ');
const ENDINGS = 's s n r t d l ed er ly al ing ion ent ity'.split(' ');

export type Random = () => number;

/** The Lehmer generator: small, and the same on every machine. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const pick = (random: Random, items: readonly string[]): string =>
  items[Math.floor(random() * items.length)] ?? '';

export function coinWord(random: Random): string {
  const syllables = Array.from(
    { length: 1 + Math.floor(random() * 2.3) },
    () => pick(random, ONSETS) + pick(random, VOWELS),
  );
  return syllables.join('') + pick(random, ENDINGS);
}

function sentence(random: Random, vocabulary: readonly string[]): string {
  const words = Array.from({ length: 8 + Math.floor(random() * 18) }, (_, position) => {
    // A log-uniform rank gives Zipf's law.
    const word = vocabulary[Math.floor(vocabulary.length ** random()) - 1] ?? '';
    return position % 9 === 5 && random() < 0.5 ? `${word},` : word;
  });
  const text = words.join(' ').replace(/,$/, '');
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.${random() < 0.2 ? '\n\n' : ' '}`;
}

function writePool(): string {
  const random = seeded(20_260_301);
  const coined = Array.from({ length: VOCABULARY_SIZE }, () => coinWord(random));
  const vocabulary = [...COMMON_WORDS, ...coined];
  const sentences: string[] = [];
  for (let length = 0; length < POOL_LENGTH;) {
    const next = sentence(random, vocabulary);
    sentences.push(next);
    length += next.length;
  }
  return sentences.join('');
}

const POOL = writePool();

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x81_1c_9d_c5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x1_00_01_93);
  return value >>> 0;
}

/** Exactly `bytes` of ASCII prose. It opens with its title, so two titles never give one text. */
export function prose(title: string, bytes: number): string {
  const heading = `# ${title}\n\n`;
  const start = hash(title) % (POOL.length - bytes);
  return heading + POOL.slice(start, start + bytes - heading.length);
}
