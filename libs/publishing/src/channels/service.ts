import type { z } from 'zod';
import { Interrupted, type Parcel } from '#engine';
import { retryAfterMs, Unanswered } from '#outbound';
import type { ServiceClient, ServiceReply, ServiceRequest } from '#outbound';
import { picturePath } from '#tasks';

export interface Call extends ServiceRequest {
  /** If the service acts on it, readers may see the text. */
  readonly publishes?: boolean;
}

/** Resolves to a reply that another try would not change. Anything else is an interruption. */
export async function call(client: ServiceClient, url: string, given: Call): Promise<ServiceReply> {
  const { publishes = false, ...request } = given;
  const reply = await client.call(url, request).catch((error: unknown) => {
    if (!(error instanceof Unanswered)) throw error;
    throw new Interrupted(`There was no reply: ${error.message}`, publishes && error.sent);
  });
  const { status, headers } = reply;
  if (status < 500 && status !== 408 && status !== 429) return reply;
  const asked = retryAfterMs(headers['retry-after'], Date.now());
  const mayBeOut = publishes && status >= 500;
  throw new Interrupted(`It answered ${status}.`, mayBeOut, asked ?? 0);
}

export function jsonIn<Shape>({ text }: ServiceReply, schema: z.ZodType<Shape>): Shape | undefined {
  try {
    return schema.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

/** A success that cannot be read, such as a proxy's page, says nothing of what was done. */
export function unreadable({ status }: ServiceReply, { publishes = false }: Call): Interrupted {
  return new Interrupted(`It answered ${status}, but not as its API does.`, publishes);
}

/** What is noted under `key`, or else made now and noted. */
export async function once(
  { notes, note }: Parcel,
  key: string,
  make: () => Promise<string>,
): Promise<string> {
  const value = notes[key] ?? (await make());
  if (notes[key] === undefined) await note({ [key]: value });
  return value;
}

/** The one change that is made to approved HTML: its pictures get the addresses that they were given. */
export function withAddresses(html: string, addresses: ReadonlyMap<string, string>): string {
  return [...addresses].reduce((text, [name, url]) => {
    const source = new URL(url).href.replaceAll('&', '&#38;').replaceAll('"', '%22');
    return text.replaceAll(`<img src="${picturePath(name)}"`, () => `<img src="${source}"`);
  }, html);
}
