// A bundle is a copy of other people's code, and their licences ask that their notices go with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [license]
 * @property {string | { name: string }} [author]
 */

/** @param {string} folder */
function noticeOf(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license, author } = /** @type {Manifest} */ (manifest);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (!license && texts.length === 0) {
    throw new Error(`${name} states no licence, so it cannot be bundled. Make it external.`);
  }
  const by = typeof author === 'object' ? author.name : author;
  const fallback = `${by ? `By ${by}. ` : ''}Its package holds no licence text.`;
  const heading = `## ${name} - ${version}${license ? ` (${license})` : ''}`;
  return [heading, ...(texts.length > 0 ? texts : [fallback])].join('\n\n');
}

/**
 * Writes `licenses.md` beside a bundle, as Vite does for the admin UI.
 * @param {string[]} embedded Folders of packages whose code arrives inside another package.
 * @returns {import('rolldown').Plugin}
 */
export const licences = (embedded) => ({
  name: 'licences',
  generateBundle(_options, bundle) {
    const folders = Object.values(bundle)
      .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      .flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
    const notices = new Set([...new Set([...folders, ...embedded])].map(noticeOf));
    const opening = '# Licenses\n\nThe programs in this folder hold code from these packages.';
    const source = `${[opening, ...[...notices].sort()].join('\n\n')}\n`;
    this.emitFile({ type: 'asset', fileName: 'licenses.md', source });
  },
});
