import { Refusal } from '#errors';
import { originIn, tidy, type Reading } from '#manuscript';
import { countOf } from '#text';
import { damaged, encrypted, unsupported } from '../failures.js';
import { longManuscript, MANUSCRIPT, type Limits } from '../limits.js';
import { filesIn, unpack } from '../unzip.js';
import { BodyReader } from './body-reader.js';
import { Formats } from './formats.js';
import { Links } from './links.js';
import { at, byAttribute, parseXml, within, wordsIn, type Xml } from './xml.js';

/** Word for the web calls the main part `document2.xml`. */
const PART =
  /^(?:word\/(document|styles|numbering|footnotes|endnotes|comments)\d?|docProps\/(custom))\.xml$|^word\/_rels\/document\d?\.xml\.(rels)$/;

/** Empty lines and the cells of tables are paragraphs to Word, but not to the limit. */
const MOST_PARAGRAPHS = 4 * MANUSCRIPT.paragraphs;

async function partsOf(bytes: Uint8Array, limits: Limits): Promise<Map<string | undefined, Xml>> {
  const files = (await filesIn(bytes)).filter(({ filename }) => PART.test(filename));
  if (files.some((file) => file.encrypted)) throw encrypted();
  const contents = await unpack(files, limits.unpackedBytes);
  const isFarPast = (xml: Buffer): boolean =>
    countOf(/<\/w:p>/g, String(xml), MOST_PARAGRAPHS) > MOST_PARAGRAPHS;
  if (contents.some(isFarPast)) throw longManuscript();
  return new Map(
    contents.map((content, index) => {
      const [, inWord, custom, rels] = PART.exec(files[index]?.filename ?? '') ?? [];
      return [inWord ?? custom ?? rels, parseXml(content)];
    }),
  );
}

/** Not by mammoth, which gives no properties, no list's first number and no sign of a tracked change. */
export async function readWord(bytes: Uint8Array, limits: Limits): Promise<Reading> {
  const parts = await partsOf(bytes, limits).catch((error: unknown) => {
    throw error instanceof Refusal ? error : damaged('DOCX or ZIP file');
  });
  const body = at(parts.get('document'), 'body');
  if (!body) throw unsupported('an archive', 'Unpack it, and use the files in it.');
  const properties = byAttribute(within(parts.get('custom'), 'property'), 'name');
  const origin = originIn((name) => properties.get(name)?.children[0]?.text);
  // Each is read once, however often it is referred to.
  const notes = new Map(
    ['footnote', 'endnote'].flatMap((kind) =>
      within(parts.get(`${kind}s`), kind).map((note): [string, string] => [
        `${kind}Reference/${note.attributes['id']}`,
        wordsIn(note),
      ]),
    ),
  );
  const formats = new Formats(parts.get('styles'), parts.get('numbering'));
  const reader = new BodyReader(
    formats,
    new Links(parts.get('rels')),
    ({ name, attributes }) => notes.get(`${name}/${attributes['id']}`) ?? '',
    origin !== null,
  );
  const blocks = tidy(reader.blocksIn(body));
  const changes = within(body, 'ins', 'del', 'moveTo').filter(
    ({ children }) => children.length > 0,
  );
  const comments = within(parts.get('comments'), 'comment').map((comment) => ({
    author: comment.attributes['author'] ?? '',
    text: wordsIn(comment),
  }));
  return {
    origin,
    blocks,
    added: reader.added,
    citations: [...reader.citations],
    trackedChanges: changes.length,
    comments,
    footnotes: [...reader.footnotes],
    numberings: [...formats.lostNumberings.values()],
    indented: [],
    objects: reader.objects,
  };
}
