import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { refuseLargeFile } from '#documents';
import { Refusal } from '#errors';

export const FILE_TYPE = 'application/octet-stream';

/** The bytes of a request whose body is one file. One that is too large is refused unread. */
export async function readUpload(
  { body, headers }: FastifyRequest,
  refuseLarge = refuseLargeFile,
): Promise<Buffer> {
  if (!(body instanceof Readable)) {
    throw new Refusal('invalid', `The body must be the file's bytes, sent as ${FILE_TYPE}.`);
  }
  refuseLarge(Number(headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    refuseLarge((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
