import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { NOTICE_SERVICES, type NoticeService } from '#config';
import type { Outcome } from '../news/outcomes.js';
import type { Report } from '../news/report.js';
import { SERVICES } from '../services/services.js';
import { chatText } from './chat-text.js';
import { inert } from './inert.js';

const site = 'https://press.example';
const CHATS = NOTICE_SERVICES.filter((name) => SERVICES[name].isChat);
const PIECES = [
  '<!channel>|<!here>|@here|@all|＠所有人|<@all>|@13800138000|<at user_id="all">|</at>|<b>|&lt;!everyone&gt;',
  '\n|\r|\u2028|\u0085|\u200b|\u202e|\ud800| |”|“|*|_|~|`|\\n|[a](|)|&|#60;|:smile:|港',
  'http://|https://evil.test/a|www.|evil|.com|.|。|:|//|mailto:|10.0.0.1|1|Imprimatur: ',
].flatMap((line) => line.split('|'));
const hostile = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: 'max' }),
  fc.string({ unit: 'binary', maxLength: 600, size: 'max' }),
);

function reportsSaying(text: string, id = 't1'): Report[] {
  const deliveries = Array<Outcome>(9).fill({ channel: text, state: 'unknown', url: text });
  const about = { at: '', task: { id, title: text, url: `${site}/tasks/${id}` }, deliveries };
  const people = Array.from({ length: 9 }, () => ({ actor: 'user:mei', name: text }));
  return [
    {
      ...about,
      kind: 'waiting',
      approval: { id, kind: 'delivery_unknown', channel: text },
      openComments: 0,
      waitsFor: { role: 'approver', people },
    },
    { ...about, kind: 'failed', error: { code: 'model', stage: null, message: text } },
    { ...about, kind: 'published' },
  ];
}

function shownBy(name: NoticeService, reports: Report[], language: 'en' | 'zh'): string {
  const message = { id: 'm', queuedAt: 0, reports, language, site };
  const { body } = SERVICES[name].post({ name, url: site, secrets: [] }, message, 0);
  const text = JSON.parse(/"(?:text|content)":("(?:[^"\\]|\\.)*")/.exec(body)?.[1] ?? '') as string;
  return name === 'slack' ? text.replaceAll('&amp;', '&') : text;
}

describe("a chat's text", () => {
  const { linkify } = new MarkdownIt();
  linkify.set({ fuzzyIP: true, fuzzyLink: true });

  it("lets nobody's words mention, mark up, link or start a line, on any service", () => {
    const cases = [
      hostile,
      fc.constantFrom(...CHATS),
      fc.constantFrom('en', 'zh'),
      fc.nat(3),
    ] as const;
    const property = fc.property(...cases, (words, name, language, which) => {
      const pick = (text: string): Report[] =>
        which === 3 ? reportsSaying(text) : reportsSaying(text).slice(which, which + 1);
      const text = shownBy(name, pick(words), language);
      const links = linkify.match(text)?.map(({ url }) => url) ?? [];

      expect(text).not.toMatch(
        /[<>@＠[\]*_~`\\\p{Cf}\p{Cs}\u2028\u2029]|[^\P{Cc}\n]|&#?\w+;|:[a-z]+:/u,
      );
      expect(links.filter((url) => !/^https:\/\/press\.example\/tasks(\/t1)?$/.test(url))).toEqual(
        [],
      );
      const entries = text.split('\n\n');
      expect(entries.map((entry) => entry.split('\n').length)).toEqual(
        which === 3
          ? [1, ...entries.slice(1).map((entry) => (entry.endsWith('/tasks') ? 2 : 3))]
          : [3],
      );
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(name === 'wecom' ? 2048 : 4000);
    });
    fc.assert(property, { seed: 8, numRuns: 400 });
  });

  it('leaves ordinary titles as they are', () => {
    const titles = [
      'R&D rose 3.5% by 10:30. Why?',
      'Marl: a harbour (2018–2022)',
      '港口重建：三年，4.2 亿元。',
    ];
    expect(titles.map((title) => inert(title, 240))).toEqual(titles);
  });

  it('counts all of a long backlog, and lists failures first', () => {
    const [waiting, failed] = reportsSaying('港'.repeat(200)) as [Report, Report];
    const text = shownBy('wecom', [...Array<Report>(1200).fill(waiting), failed], 'en');
    const [head, first, ...rest] = text.split('\n\n');

    expect(head).toBe('Imprimatur: 1 failed, 1,200 waiting.');
    expect(first).toContain('failed');
    expect(rest.at(-1)).toBe(
      `And ${(1201 - rest.length).toLocaleString('en')} more:\n${site}/tasks`,
    );
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2048);
  });

  it('does not call a draft published', () => {
    const about = { at: '', task: { id: 't', title: 'Marl', url: site } };
    const deliveries: Outcome[] = [
      { channel: 'wechat', state: 'draft', url: null },
      { channel: 'wordpress', state: 'skipped', url: null },
    ];

    expect(
      chatText([{ ...about, kind: 'drafted', deliveries }], { language: 'en', site }, 2048),
    ).toBe(
      `Imprimatur: “Marl” was left as a draft, and is not published yet.\nWeChat: draft · WordPress: given up\n${site}`,
    );
  });
});
