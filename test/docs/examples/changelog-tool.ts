import { readFile } from 'node:fs/promises';
import type { Tool } from '#tools';

/** Gives the items under `## <version>` in a changelog. */
export const changelogTool = (file: string): Tool<{ version: string }, string[]> => ({
  name: 'read_changelog',
  reach: 'none',
  async call({ version }, { signal }) {
    const sections = (await readFile(file, { encoding: 'utf8', signal })).split(/^## /m);
    const section = sections.find((one) => one.split(/\s/, 1)[0] === version);
    const items = section?.match(/(?<=^- ).+/gm);
    if (!items) throw new Error(`The changelog lists nothing under ${version}.`);
    return items;
  },
});
