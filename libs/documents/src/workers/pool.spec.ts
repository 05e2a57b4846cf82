import { expect, it } from '@jest/globals';
import { parseSettings } from '#config';
import { Overloaded } from '#errors';
import { DocumentParser } from '../document-parser.js';

it("refuses a person's file when too many wait, but no background work", async () => {
  const parser = new DocumentParser(parseSettings({ PARSER_WORKERS: '1' }), (text) => text);
  const file = { bytes: Buffer.from('Tides.'), name: 'tides.txt' };
  const patience = [...Array<boolean>(19).fill(false), true];

  const outcomes = await Promise.allSettled(
    patience.map((patient) => parser.parse(file, { patient })),
  );

  await parser.close();
  const refused = { status: 'rejected', reason: expect.any(Overloaded) };
  const read = { status: 'fulfilled' };
  expect(outcomes.slice(16)).toMatchObject([read, refused, refused, read]);
});
