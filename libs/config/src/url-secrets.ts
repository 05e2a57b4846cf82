import { unescape } from 'node:querystring';

/** A shorter part of a URL is a word such as "services", which other texts have too. */
const SHORTEST_TOKEN = 16;

/** A hook's URL, the tokens in its path and query, and each secret with and without its prefix. */
export function hookSecrets(url: string, secrets: readonly string[]): string[] {
  const { href, pathname, search } = new URL(url);
  const parts = [...pathname.split('/'), ...search.split(/[?&][^=&]*=|[?&]/)];
  const tokens = parts.filter((part) => part.length >= SHORTEST_TOKEN);
  const keys = secrets.map((secret) => secret.replace(/^whsec_/, ''));
  // A bare site is no secret, and hiding it would spoil every address on it, such as a post's.
  const whole = pathname === '/' && !search ? [] : [url, href];
  return [...whole, ...tokens, ...tokens.map((token) => unescape(token)), ...secrets, ...keys];
}

/** A URL holds it percent-encoded, but it is sent, and may be echoed, decoded. */
export function passwordsIn(url: string | undefined): string[] {
  if (!url) return [];
  const { password } = new URL(url);
  return [password, unescape(password)];
}
