import { Interrupted, type Channel } from '#engine';
import { messageOf } from '#errors';

/** Puts each approved text in a folder of a WebDAV server. */
export const putChannel = (folderUrl: string): Channel => ({
  name: 'webdav',
  destination: folderUrl,
  formats: ['markdown'],
  pausesMs: [100, 5000, 30_000],
  async deliver({ taskId, text, signal }) {
    // A repeat puts the same bytes at the same address, so it publishes nothing more.
    const url = `${folderUrl}/${taskId}.md`;
    const reply = await fetch(url, {
      method: 'PUT',
      body: text,
      signal: AbortSignal.any([signal, AbortSignal.timeout(60_000)]),
    }).catch((error: unknown) => {
      throw new Interrupted(messageOf(error), true);
    });
    await reply.body?.cancel();
    if (reply.status >= 500) throw new Interrupted(`It answered ${reply.status}.`, true);
    if (!reply.ok) throw new Error(`It answered ${reply.status}.`);
    return { location: url, url };
  },
});
