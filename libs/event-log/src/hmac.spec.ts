import { createHmac } from 'node:crypto';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { hmacUnder } from './hmac.js';

it("gives Node's own HMAC, for short and long messages in any order", () => {
  const message = fc
    .tuple(fc.string({ unit: 'binary' }), fc.constantFrom(1, 1, 60, 700))
    .map(([text, times]) => text.repeat(times));
  const property = fc.property(fc.uint8Array({ maxLength: 64 }), fc.array(message), (key, all) => {
    const expected = all.map((one) => createHmac('sha256', key).update(one).digest('base64url'));
    expect(all.map(hmacUnder(key))).toEqual(expected);
  });
  fc.assert(property, { seed: 2104 });
});
