import { request, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { PassThrough, pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { canonicalUrl, isWebUrl, isWithin } from '../urls.js';
import { destinationsOf } from './guard.js';
import { openSocket, type Route } from './open-socket.js';

export interface PageRequest {
  readonly url: string;
  /** No redirect may leave these. Empty for the whole web. */
  readonly domains: readonly string[];
}

export interface FetchedPage {
  /** After any redirects. */
  readonly url: string;
  readonly contentType: string | undefined;
  readonly bytes: Uint8Array;
}

interface Rules extends Route {
  readonly allowedHosts: readonly string[];
  readonly maxPageBytes: number;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; Imprimatur)',
  accept: 'text/html, application/pdf, text/*;q=0.9, */*;q=0.5',
  'accept-encoding': 'gzip, br',
};
const DECODERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** Follows redirects itself, so that every hop passes the guard. */
export async function fetchPage(
  { url: first, domains }: PageRequest,
  rules: Rules,
  signal: AbortSignal,
): Promise<FetchedPage> {
  let next = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!isWebUrl(next)) throw new Error('Only http:// and https:// pages are fetched.');
    const url = new URL(next);
    if (!isWithin(next, domains)) throw new Error(`${url.host} is outside the task's domains.`);
    const destinations = await destinationsOf(url, rules.allowedHosts, rules.network);
    const socket = await openSocket(url, destinations, rules, signal);
    try {
      const response = await get(url, socket, signal);
      const { statusCode = 0, headers } = response;
      if (statusCode === 200) {
        const bytes = await readBody(response, rules.maxPageBytes);
        return { url: canonicalUrl(next), contentType: headers['content-type'], bytes };
      }
      if (!REDIRECTS.includes(statusCode) || !headers.location) {
        throw new Error(`${url.host} answered ${statusCode}.`);
      }
      // Node reads a header as Latin-1, and servers write a path in UTF-8.
      next = new URL(Buffer.from(headers.location, 'latin1').toString(), url).href;
    } finally {
      socket.destroy();
    }
  }
  throw new Error(`It redirects more than ${MAX_REDIRECTS} times.`);
}

function get(url: URL, socket: Socket, signal: AbortSignal): Promise<IncomingMessage> {
  const headers = { ...HEADERS, host: url.host };
  const path = url.pathname + url.search;
  return new Promise((resolve, reject) => {
    request({ path, headers, createConnection: () => socket, signal }, resolve)
      .on('error', reject)
      .end();
  });
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  const encoding = response.headers['content-encoding']?.toLowerCase() || 'identity';
  const decoder = DECODERS.get(encoding)?.();
  if (!decoder) throw new Error(`The page has an unknown encoding: ${encoding}`);
  const tooLarge = new Error(`The page is larger than the limit of ${maxBytes} bytes.`);
  if (Number(response.headers['content-length']) > maxBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  // A failure of either stream comes out of the loop.
  for await (const chunk of pipeline(response, decoder, () => undefined) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
