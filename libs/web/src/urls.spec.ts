import { describe, expect, it } from '@jest/globals';
import { rankByTrust } from './trust.js';
import { canonicalUrl, isWithin } from './urls.js';

describe('canonicalUrl', () => {
  it.each([
    ['HTTPS://Marl.Example.:443/a/../b?utm_source=x#top', 'https://marl.example/b'],
    ['https://mei:hush@marl.example/?b=2&fbclid=1&a=x%20y', 'https://marl.example/?b=2&a=x%20y'],
    ['http://marl.example/港?spm=1.2&id', 'http://marl.example/%E6%B8%AF?id'],
    ['not a URL', 'not a URL'],
  ])('spells %s as %s, and leaves that alone', (given, canonical) => {
    expect(canonicalUrl(given)).toBe(canonical);
    expect(canonicalUrl(canonical)).toBe(canonical);
  });
});

it('takes subdomains to be within a domain, and lookalikes not', () => {
  const hosts = ['marl.example', 'a.marl.example', 'notmarl.example', 'marl.example.net'];
  expect(hosts.filter((host) => isWithin(`https://${host}/`, ['marl.example']))).toEqual(
    hosts.slice(0, 2),
  );
});

it('ranks preferred domains first, then institutions, and open platforms last', () => {
  const hosts = ['a.medium.com', 'gov.example', 'b.example', 'stats.gov.cn', 'docs.marl.example'];
  const pages = hosts.map((host) => ({ host, url: `https://${host}/` }));
  expect(rankByTrust(pages, ['marl.example']).map(({ host }) => host)).toEqual([
    'docs.marl.example',
    'stats.gov.cn',
    'gov.example',
    'b.example',
    'a.medium.com',
  ]);
});
