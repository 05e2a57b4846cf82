import { afterEach, describe, expect, it, jest } from '@jest/globals';
import type { LoggerService } from '@nestjs/common';
import { redactor } from '#config';
import { DatabaseError } from '#database';
import { processLogger } from './logger.js';

function open(isTTY: boolean): { logger: LoggerService; lines: string[] } {
  const lines: string[] = [];
  const output = { isTTY, write: (line: string) => lines.push(line) };
  const logger = processLogger(
    { logLevel: 'info', logFormat: 'auto' },
    redactor(['hunter2']),
    output,
  );
  return { logger, lines };
}

describe('the process log', () => {
  afterEach(() => void jest.restoreAllMocks());

  it('is text on a terminal, and holds no credential or object', () => {
    const { logger, lines } = open(true);
    logger.warn('100%s hunter2', { requestId: 'hunter2', request: { prompt: 'Tides' } }, 'Http');
    logger.debug?.('Unseen', 'Http');
    expect(lines.map((line) => line.replace(/^\S+ /, ''))).toEqual([
      'warn [Http] 100%s [redacted] requestId=[redacted]\n',
    ]);
  });

  it('has a line a minute for an outage of the database, and counts the rest', () => {
    const now = jest.spyOn(performance, 'now').mockReturnValue(0);
    const { logger, lines } = open(false);
    const { message } = new DatabaseError('transient', 'the connection was lost');
    for (let i = 0; i < 12; i++) logger.error(`table ${i} is held up: ${message}`, 'Projections');
    logger.error('Something else', 'Http');
    now.mockReturnValue(61_000);
    logger.error(`Again: ${message}`, 'Projections');
    expect(lines.map((line): unknown => JSON.parse(line))).toMatchObject([
      { level: 'error', context: 'Projections', msg: `table 0 is held up: ${message}` },
      { msg: 'Something else' },
      { suppressed: 11 },
    ]);
  });
});
