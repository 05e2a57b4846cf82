/** Long enough for the browser to have begun saving it. */
const KEPT_MS = 60_000;

/** Saves a download under the server's name for it. One that breaks off throws, and saves nothing. */
export async function saveFile(response: Response): Promise<void> {
  const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name ?? '' }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
