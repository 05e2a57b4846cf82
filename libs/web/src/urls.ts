const TRACKING =
  /^(utm_\w+|gclid|gclsrc|dclid|gbraid|wbraid|fbclid|msclkid|yclid|twclid|igshid|mc_[ce]id|_ga|_gl|_hs(enc|mi)|mkt_tok|spm|ref_src)$/i;

/** One spelling for one page: no fragment, credentials or tracking parameters. Other text stays. */
export function canonicalUrl(text: string): string {
  if (!URL.canParse(text)) return text;
  const url = new URL(text);
  [url.hash, url.username, url.password] = ['', '', ''];
  url.hostname = hostOf(url);
  // Not through `searchParams`, which would respell the parameters that stay.
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !TRACKING.test(pair.split('=')[0] ?? ''))
    .join('&');
  return url.href;
}

export const hostOf = ({ hostname }: URL): string => hostname.replace(/(?<!\.)\.+$/, '');

export const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

/** A domain takes in its subdomains. */
export const isUnder = (host: string, domain: string): boolean =>
  host === domain || host.endsWith(`.${domain}`);

/** An empty list is no limit. */
export function isWithin(url: string, domains: readonly string[]): boolean {
  const host = hostOf(new URL(url));
  return domains.length === 0 || domains.some((domain) => isUnder(host, domain));
}

export const portOf = ({ port, protocol }: URL): number =>
  Number(port || (protocol === 'https:' ? 443 : 80));
