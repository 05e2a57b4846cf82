import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { UnsupportedMediaTypeException } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MAX_FILE_BYTES } from '#documents';
import { codeOf, messageOf, Refusal } from '#errors';
import { MAX_BATCH } from './offer.js';

export const UPLOAD_ROUTE = '/api/v1/knowledge-bases/:id/documents';
const MAX_REQUEST_BYTES = 2 ** 30;

/** Lets the upload route, and no other, take a multipart body. Call it before routes are added. */
export async function acceptUploads(server: FastifyInstance): Promise<void> {
  await server.register((await import('@fastify/multipart')).default, {
    throwFileSizeLimit: false,
    // A longer file is cut here, and is then refused for its size.
    limits: { fileSize: MAX_FILE_BYTES + 1, parts: MAX_BATCH, fieldSize: 1024 },
  });
  server.addHook('preValidation', async (request) => {
    if (!request.isMultipart()) return;
    if (request.routeOptions.url !== UPLOAD_ROUTE) {
      throw new UnsupportedMediaTypeException('The request body must be sent as application/json.');
    }
    if (Number(request.headers['content-length']) > MAX_REQUEST_BYTES) {
      throw new Refusal('too_large', 'An upload is limited to 1 GiB. Send fewer files at a time.');
    }
  });
}

export type Part = { name: string } & ({ bytes: Buffer; contentType: string } | { fault: Refusal });

/** One file is in memory at a time. If the body breaks off, the last part says so. */
export async function* partsOf(request: FastifyRequest): AsyncGenerator<Part> {
  let hasBegun = false;
  const overrun = overrunOf(request);
  try {
    for await (const part of request.parts()) {
      hasBegun = true;
      if (part.type === 'field') {
        const why =
          'It is a field and not a file. Details such as the date go in the query string.';
        yield { name: part.fieldname, fault: new Refusal('invalid', why) };
        continue;
      }
      // Not `toBuffer`, which keeps every file until the request ends.
      const bytes = await buffer(addAbortSignal(overrun, part.file));
      yield { name: part.filename || part.fieldname, bytes, contentType: part.mimetype };
    }
  } catch (error) {
    const limit = overrun.aborted
      ? '1 GiB'
      : codeOf(error) === 'FST_PARTS_LIMIT' && `${MAX_BATCH} files`;
    const why = limit
      ? `An upload is limited to ${limit}, and the others were not taken.`
      : `The multipart body is damaged: ${messageOf(error)}`;
    const fault = new Refusal('invalid', why);
    if (!hasBegun) throw fault;
    yield { name: '(the rest)', fault };
  }
}

/** A body that is sent in chunks does not state its length, so it is counted as it comes. */
function overrunOf({ raw }: FastifyRequest): AbortSignal {
  const overrun = new AbortController();
  let bytes = 0;
  raw.on('data', ({ length }: Buffer) => {
    bytes += length;
    if (bytes <= MAX_REQUEST_BYTES || overrun.signal.aborted) return;
    overrun.abort();
    // Or a client that is still sending would wait for ever.
    raw.unpipe().resume();
  });
  return overrun.signal;
}
