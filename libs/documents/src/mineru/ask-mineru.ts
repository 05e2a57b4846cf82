import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, fetch, FormData, type RequestInit } from 'undici';
import { z } from 'zod';
import type { MineruSettings, Redact, Settings } from '#config';
import { messageOf, Refusal } from '#errors';
import { cutTo, stripControls } from '#text';
import type { MineruReply } from '../workers/messages.js';

export const MINERU_READS = ['pdf', 'png', 'jpg'];

const MAX_REPLY_BYTES = 200_000_000;

interface Access {
  readonly mineru: MineruSettings;
  readonly proxy: Settings['proxy'];
  readonly redact: Redact;
}

interface Upload {
  readonly bytes: Uint8Array;
  readonly extension: string;
}

interface Session {
  /** A path is MinerU's own and gets the key. A whole URL is its file store's, and does not. */
  readonly call: (target: string, init?: RequestInit) => Promise<Buffer>;
  readonly signal: AbortSignal;
}

/** Has MinerU read a file. Its name is not sent, since a name can say a lot. */
export async function askMineru(
  { mineru, proxy, redact }: Access,
  upload: Upload,
  given: AbortSignal,
): Promise<MineruReply> {
  const deadline = AbortSignal.timeout(mineru.timeoutMs);
  const signal = AbortSignal.any([given, deadline]);
  const limits = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_REPLY_BYTES };
  const dispatcher = new EnvHttpProxyAgent({ ...proxy, ...limits });
  const call: Session['call'] = async (target, init = {}) => {
    const isOwn = target.startsWith('/');
    const headers = {
      ...(isOwn && mineru.apiKey && { authorization: `Bearer ${mineru.apiKey}` }),
      ...(typeof init.body === 'string' && { 'content-type': 'application/json' }),
    };
    // A redirect could take a confidential file to a server that nobody marked internal.
    const redirect = isOwn || init.body ? 'manual' : 'follow';
    const url = isOwn ? mineru.url + target : target;
    const response = await fetch(url, { ...init, headers, redirect, dispatcher, signal });
    const body = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw failure(response.status, body.toString('utf8', 0, 2000));
    return body;
  };

  const format = upload.extension === 'pdf' ? 'pdf' : 'image';
  try {
    return mineru.api === 'hosted'
      ? { kind: 'archive', bytes: await askHosted({ call, signal }, upload), format }
      : { kind: 'json', bytes: await askOwn({ call, signal }, upload, mineru.backend), format };
  } catch (error) {
    given.throwIfAborted();
    const cause = deadline.aborted
      ? `no result in ${mineru.timeoutMs / 1000} seconds`
      : messageOf((error as Error).cause ?? error);
    const { kind, message } = error instanceof Refusal ? error : unavailable(cause);
    throw new Refusal(kind, cutTo(stripControls(redact(message)), 500));
  } finally {
    await dispatcher.destroy();
  }
}

function askOwn({ call }: Session, { bytes, extension }: Upload, backend: string): Promise<Buffer> {
  const body = new FormData();
  body.set('files', new Blob([new Uint8Array(bytes)]), `document.${extension}`);
  body.set('backend', backend);
  body.set('return_md', 'true');
  body.set('return_content_list', 'true');
  return call('/file_parse', { method: 'POST', body });
}

const Link = z.url({ protocol: /^https?$/ });
const Batch = z.object({ batch_id: z.string(), file_urls: z.tuple([Link]) });
const Progress = z.object({
  extract_result: z.array(
    z.object({
      state: z.string(),
      err_msg: z.string().nullish(),
      full_zip_url: z.string().nullish(),
    }),
  ),
});

async function askHosted({ call, signal }: Session, upload: Upload): Promise<Buffer> {
  const body = JSON.stringify({ files: [{ name: `document.${upload.extension}`, is_ocr: true }] });
  const batch = opened(await call('/file-urls/batch', { method: 'POST', body }), Batch);
  await call(batch.file_urls[0], { method: 'PUT', body: upload.bytes });

  const path = `/extract-results/batch/${encodeURIComponent(batch.batch_id)}`;
  for (let wait = 250; ; wait = Math.min(wait * 2, 10_000)) {
    const [result] = opened(await call(path), Progress).extract_result;
    if (result?.state === 'failed') throw couldNotRead(result.err_msg || 'no reason given');
    if (result?.state === 'done') {
      const link = Link.safeParse(result.full_zip_url).data;
      if (link === undefined) throw unavailable('it finished with no result');
      return call(link);
    }
    await sleep(wait, undefined, { signal });
  }
}

const Envelope = z.object({
  code: z.union([z.number(), z.string()]),
  msg: z.string().nullish(),
  data: z.unknown().optional(),
});

/** The hosted service reports most failures inside a 200. */
function opened<T>(body: Buffer, schema: z.ZodType<T>): T {
  let envelope: z.infer<typeof Envelope>;
  try {
    envelope = Envelope.parse(JSON.parse(body.toString()));
    if (envelope.code === 0) return schema.parse(envelope.data);
  } catch {
    throw unavailable('its answer is not that of the hosted API; check MINERU_URL and MINERU_API');
  }
  throw unavailable(`error ${envelope.code}: ${envelope.msg ?? ''}`);
}

function failure(status: number, body: string): Refusal {
  if (status === 401 || status === 403) return unavailable(`HTTP ${status}; check MINERU_API_KEY`);
  if (status < 400 || status === 404) return unavailable(`HTTP ${status}; check MINERU_URL`);
  const cause = `HTTP ${status} ${body}`.trim();
  return [400, 409, 413, 415].includes(status) ? couldNotRead(cause) : unavailable(cause);
}

const unavailable = (cause: string): Refusal =>
  new Refusal('unavailable', `MinerU is needed for it, and failed. Try again later (${cause}).`);

const couldNotRead = (cause: string): Refusal =>
  new Refusal('invalid', `MinerU could not read it. Use another copy (${cause}).`);
