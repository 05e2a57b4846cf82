import { hash } from 'node:crypto';

const BLOCK = 64;
const DIGEST = 32;
/** Bytes of message that need no buffer of their own. */
const ROOM = 2048;

/**
 * HMAC-SHA-256 in base64url, for a key of at most 64 bytes. `createHmac` gives the same, but makes
 * an object and pads the key for each message, which doubles the cost of a short one.
 */
export function hmacUnder(key: Uint8Array): (message: string) => string {
  const padded = (pad: number, room: number): Buffer => {
    const bytes = Buffer.alloc(BLOCK + room);
    for (let i = 0; i < BLOCK; i++) bytes[i] = (key[i] ?? 0) ^ pad;
    return bytes;
  };
  const [reused, outer] = [padded(0x36, ROOM), padded(0x5c, DIGEST)];
  return (message) => {
    const inner = 3 * message.length <= ROOM ? reused : padded(0x36, 3 * message.length);
    const end = BLOCK + inner.write(message, BLOCK);
    outer.write(hash('sha256', inner.subarray(0, end), 'binary'), BLOCK, 'binary');
    return hash('sha256', outer, 'base64url');
  };
}
