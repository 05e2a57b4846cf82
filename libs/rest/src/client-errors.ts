import type { Duplex } from 'node:stream';
import { HttpException } from '@nestjs/common';
import { codeOf } from '#errors';
import { toProblem } from './problems.js';

/** Four times Node's own. A Chinese character takes nine bytes in a query. */
export const MAX_HEADER_BYTES = 64 * 1024;

const CAUSES: Readonly<Record<string, readonly [string, number]>> = {
  HPE_HEADER_OVERFLOW: [
    `The request's URL and headers are larger than the limit of ${MAX_HEADER_BYTES / 1024} KiB.`,
    431,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: ['The request took too long to arrive.', 408],
};

/** Answers what Node refuses before there is a request to route. */
export function answerClientError(error: Error, socket: Duplex): void {
  const [detail, status] = CAUSES[codeOf(error) ?? ''] ?? ['The request is not valid HTTP.', 400];
  const problem = toProblem(new HttpException(detail, status));
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${status} ${problem.title}`,
    'content-type: application/problem+json',
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
