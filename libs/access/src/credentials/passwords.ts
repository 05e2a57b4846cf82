import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import PQueue from 'p-queue';
import { z } from 'zod';
import { Refusal } from '#errors';

/** 32 MiB for each hash. It is stored with the hash, so raising it keeps old passwords working. */
const COST = [32_768, 8, 3];
const MIN_LENGTH = 10;
const MAX_WAITING = 64;

/** Half of Node's thread pool, so that files and DNS never wait behind sign-ins. */
const hashing = new PQueue({ concurrency: 2 });

export const Password = z
  .string()
  .max(1024, { error: 'is longer than the limit of 1,024 characters', abort: true });

const charactersOf = (password: string): string[] => Array.from(password.normalize('NFKC'));

export const NewPassword = Password.refine((text) => charactersOf(text).length >= MIN_LENGTH, {
  error: `must be at least ${MIN_LENGTH} characters`,
  abort: true,
}).refine((text) => new Set(charactersOf(text)).size > 3, 'must not repeat so few characters');

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.join(), salt, key.toString('base64url')].join('$');
}

/** Takes as long without a hash as with one, so that the time does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | null): Promise<boolean> {
  const [, cost = COST.join(), salt = '', hash] = stored?.split('$') ?? [];
  const key = await derive(password, salt, cost.split(',').map(Number));
  return hash !== undefined && timingSafeEqual(key, Buffer.from(hash, 'base64url'));
}

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  if (hashing.size >= MAX_WAITING) {
    throw new Refusal('unavailable', 'Too many passwords are being checked. Try again shortly.');
  }
  const options = { N, r, p, maxmem: 256 * 1024 * 1024 };
  return hashing.add(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        // NFKC, because input methods differ in the width and composition of what they type.
        scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );
}
