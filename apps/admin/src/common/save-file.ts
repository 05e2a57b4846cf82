/** Long enough for the browser to have begun saving it. */
const KEPT_MS = 60_000;

/** Saves a download, by default under the server's name. One that breaks off saves nothing. */
export async function saveFile(response: Response, name?: string): Promise<void> {
  const named = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name ?? named ?? '' }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
