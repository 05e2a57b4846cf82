import { stripControls } from '#text';

/**
 * The services differ in what their plain text can do, and only Slack has a way to escape it. So
 * each character with a power on any of them gives way to one that looks alike and has none.
 */
const LOOKALIKES: Readonly<Record<string, string>> = {
  '<': '‹',
  '>': '›',
  '[': '⟦',
  ']': '⟧',
  '*': '∗',
  _: 'ˍ',
  '~': '∼',
  '`': '’',
  '\\': '∖',
  // A notice puts these around a title.
  '“': '‘',
  '”': '’',
};

const CHANGES: readonly (readonly [RegExp, string])[] = [
  [/[@＠﹫]/g, '(at)'],
  [/&(?=#?\w+;)/g, '& '],
  // Clients make a link of anything like a host name or a scheme, and Slack a picture of :name:.
  [/(?<=\S)\.(?=\p{L})|(?<=\d)\.(?=\d+\.\d)|(?<=\d\.\d+)\.(?=\d)/gu, '․'],
  [/(?<=[a-z\d])[。．｡](?=[a-z])/gi, '․'],
  [/(?<!\d):(?=\S)|:(?=[^\s\d])/g, '∶'],
];

/** Someone's words as one line of at most `maxBytes`, with no mention, markup or link in it. */
export function inert(text: string, maxBytes: number): string {
  // Invisible characters go first, since one could hide a pattern that a client still sees.
  const line = stripControls(text.toWellFormed())
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/./gu, (character) => LOOKALIKES[character] ?? character);
  return clip(
    CHANGES.reduce((rest, [pattern, harmless]) => rest.replace(pattern, harmless), line),
    maxBytes,
  );
}

function clip(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - Buffer.byteLength('…'));
  return `${text.slice(0, new TextEncoder().encodeInto(text, room).read)}…`;
}
