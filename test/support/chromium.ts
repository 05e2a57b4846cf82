import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type * as Playwright from 'playwright-core';
import { visitAs } from './people.js';
import type { Server } from './world.js';

export type Page = Playwright.Page;

const require = createRequire(import.meta.url);

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

export const executablePath =
  process.env['CHROMIUM'] ||
  (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launchChromium(): Promise<Playwright.Browser> {
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  const { chromium } = require('playwright-core') as typeof Playwright;
  return chromium.launch({ executablePath, args: FLAGS });
}

export interface Visit {
  /** A username, or `admin`. Null stays signed out. */
  readonly as?: string | null;
  readonly language?: 'en' | 'zh';
  readonly dark?: boolean;
  readonly phone?: boolean;
}

/**
 * A page in a browser profile of its own. A request to any other origin is stopped, and goes into
 * `troubles` with every uncaught error and breach of the content security policy.
 */
export async function openPage(
  browser: Playwright.Browser,
  server: Server,
  { as = 'admin', language = 'en', dark = false, phone = false }: Visit,
  troubles: string[] = [],
): Promise<Page> {
  const context = await browser.newContext({
    baseURL: server.url,
    locale: language === 'zh' ? 'zh-CN' : 'en-GB',
    colorScheme: dark ? 'dark' : 'light',
    reducedMotion: 'reduce',
    viewport: phone ? { width: 390, height: 844 } : { width: 1360, height: 860 },
    hasTouch: phone,
    isMobile: phone,
  });
  context.setDefaultTimeout(30_000);
  const isOutside = ({ hostname }: URL): boolean => hostname !== new URL(server.url).hostname;
  await context.route(isOutside, (route) => {
    troubles.push(`A request for ${route.request().url()}`);
    return route.abort();
  });
  context.on('weberror', (thrown) => troubles.push(String(thrown.error().stack)));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) troubles.push(message.text());
  });
  const { cookies } = as === null ? { cookies: [] } : await visitAs(server, as);
  await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: server.url })));
  return context.newPage();
}
