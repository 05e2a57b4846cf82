import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type * as Playwright from 'playwright-core';
import { visitAs } from './people.js';
import { requireOnce } from './require-once.js';
import type { Server } from './world.js';

export type Page = Playwright.Page;

/** The first is Chromium without its windows and toolbars, which takes much less time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
  // No name resolves, so nothing can leave this machine. Intercepting requests would disable the cache.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

export const executablePath =
  process.env['CHROMIUM'] ||
  NAMES.flatMap((name) =>
    (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, name)),
  ).find((path) => existsSync(path));

export function launchChromium(): Promise<Playwright.Browser> {
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  const { chromium } = requireOnce('playwright-core') as typeof Playwright;
  return chromium.launch({ executablePath, args: FLAGS });
}

export interface Visit {
  /** A username, or `admin`. Null stays signed out. */
  readonly as?: string | null;
  readonly language?: 'en' | 'zh';
  readonly dark?: boolean;
  readonly phone?: boolean;
  readonly timeZone?: string;
}

/**
 * A page in a browser profile of its own. A request to any other host goes into
 * `troubles` with every uncaught error and breach of the content security policy.
 */
export async function openPage(
  browser: Playwright.Browser,
  server: Server,
  { as = 'admin', language = 'en', dark = false, phone = false, timeZone }: Visit,
  troubles: string[] = [],
): Promise<Page> {
  const context = await browser.newContext({
    baseURL: server.url,
    locale: language === 'zh' ? 'zh-CN' : 'en-GB',
    timezoneId: timeZone,
    colorScheme: dark ? 'dark' : 'light',
    reducedMotion: 'reduce',
    viewport: phone ? { width: 390, height: 844 } : { width: 1360, height: 860 },
    hasTouch: phone,
    isMobile: phone,
  });
  context.setDefaultTimeout(30_000);
  context.on('request', (request) => {
    const { hostname, protocol } = new URL(request.url());
    const isOutside = protocol.startsWith('http') && hostname !== new URL(server.url).hostname;
    if (isOutside) troubles.push(`A request for ${request.url()}`);
  });
  context.on('weberror', (thrown) => troubles.push(String(thrown.error().stack)));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) troubles.push(message.text());
  });
  const { cookies } = as === null ? { cookies: [] } : await visitAs(server, as);
  await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: server.url })));
  return context.newPage();
}
