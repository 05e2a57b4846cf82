import { z } from 'zod';

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  const inRange = (text: string): boolean =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(inRange, error).transform(Number);
}

const isHttpUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

// A base URL is pinned in the log, so it must not be able to carry a credential.
export const baseUrl = z
  .string()
  .refine(isHttpUrl, { error: 'must be an http:// or https:// URL', abort: true })
  .refine((text) => !/[@?#]/.test(text), 'must not hold a user name, password or query')
  .transform((text) => text.replace(/\/+$/, ''));

export const headerSafe = z.string().regex(/^[\x21-\x7e]+$/, 'must be ASCII with no spaces');

/** The whole of it is a credential, so it is never logged or shown. */
export const secretUrl = z.string().refine(isHttpUrl, 'must be an http:// or https:// URL');

/** One, or several during a change of secret. The format is that of Standard Webhooks. */
export const webhookSecrets = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .refine(
    (secrets) => secrets.every((secret) => /^whsec_[A-Za-z0-9+/]{32,}={0,2}$/.test(secret)),
    'must be "whsec_" and at least 24 random bytes in base64',
  );
