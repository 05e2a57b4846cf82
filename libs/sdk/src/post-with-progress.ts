/** As much of `XMLHttpRequest` as is used, since the client is compiled without the DOM's types. */
interface BrowserRequest {
  readonly upload: { onprogress: ((event: { loaded: number; total: number }) => void) | null };
  readonly status: number;
  readonly statusText: string;
  readonly responseText: string;
  onloadend: (() => void) | null;
  open(method: string, url: string): void;
  setRequestHeader(name: string, value: string): void;
  send(body: FormData): void;
}

/** `fetch` cannot report an upload's progress. Outside a browser this is `fetch` all the same. */
export function postWithProgress(
  url: string,
  headers: Record<string, string>,
  body: FormData,
  onProgress?: (share: number) => void,
): Promise<Response> {
  const { XMLHttpRequest } = globalThis as unknown as { XMLHttpRequest?: new () => BrowserRequest };
  if (!XMLHttpRequest || !onProgress) return fetch(url, { method: 'POST', headers, body });
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / (total || 1));
    request.onloadend = () => {
      const { status, statusText, responseText } = request;
      if (status === 0) reject(new TypeError('The network failed during the upload.'));
      else resolve(new Response(responseText, { status, statusText }));
    };
    request.open('POST', url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.send(body);
  });
}
