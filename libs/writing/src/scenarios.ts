import type { Language } from '#text';

export type Role = 'research' | 'outline' | 'write' | 'review' | 'lead' | 'publish';

/** How one kind of content is made. A task pins it when it starts. */
export interface Scenario {
  readonly id: string;
  readonly label: Readonly<Record<Language, string>>;
  /** Each does its work once those before it have nothing left to do. */
  readonly roles: readonly Role[];
  readonly confirmOutline: boolean;
  /** The default length: words for English, characters for Chinese. */
  readonly length: Readonly<Record<Language, number>>;
  readonly minCards: number;
  readonly minSections: number;
  readonly maxTitleLength: Readonly<Record<Language, number>>;
  /** In the units of `length`. An agent's longer paragraphs are broken between sentences. */
  readonly longestParagraph?: Readonly<Record<Language, number>>;
  /**
   * `numbered` gives each section its number, and `script` its running time.
   * `titled` has no headings, `plain` no title.
   */
  readonly layout: 'sections' | 'numbered' | 'script' | 'titled' | 'plain';
  readonly style: string;
  /** The least score, out of 100, with which a section passes for facts, structure and style. */
  readonly passScore: number;
  /** How many rewrites a draft of a section gets before a person is asked. */
  readonly maxRounds: number;
  readonly channels: readonly string[];
}

const common = {
  roles: ['research', 'outline', 'write', 'review', 'publish'],
  confirmOutline: false,
  minCards: 3,
  minSections: 3,
  maxTitleLength: { en: 200, zh: 100 },
  layout: 'sections',
  passScore: 60,
  maxRounds: 3,
  channels: ['file'],
} as const satisfies Partial<Scenario>;

const onePiece = {
  ...common,
  roles: ['research', 'write', 'review', 'publish'],
  minCards: 1,
  minSections: 1,
} as const satisfies Partial<Scenario>;

/** The first is the default. */
export const scenarios: readonly Scenario[] = [
  {
    ...common,
    id: 'article',
    label: { en: 'Long article', zh: '长文' },
    confirmOutline: true,
    length: { en: 800, zh: 1300 },
    style:
      'An article in plain, exact prose. Paragraphs of two to five sentences, each on one point. No filler, and no remarks on the article itself.',
  },
  {
    ...common,
    id: 'wechat',
    label: { en: 'WeChat article', zh: '公众号文章' },
    roles: ['research', 'outline', 'write', 'review', 'lead', 'publish'],
    confirmOutline: true,
    length: { en: 600, zh: 1000 },
    maxTitleLength: { en: 64, zh: 32 },
    longestParagraph: { en: 45, zh: 80 },
    layout: 'numbered',
    style:
      'An article to be read on a phone. Short headings, and paragraphs of one to three short sentences. Lively, never exaggerated.',
  },
  {
    ...common,
    id: 'video_script',
    label: { en: 'Short-video script', zh: '短视频脚本' },
    length: { en: 150, zh: 260 },
    layout: 'script',
    style:
      'Narration for a short video, in scenes: a hook, then the main points, then a close. Short sentences that are easy to say aloud. No stage directions.',
  },
  {
    ...onePiece,
    id: 'social_post',
    label: { en: 'Social post', zh: '社交媒体帖子' },
    length: { en: 50, zh: 110 },
    layout: 'plain',
    style: 'One short paragraph that leads with its most striking fact. No hashtags or emoji.',
  },
  {
    ...onePiece,
    id: 'answer',
    label: { en: 'Direct answer', zh: '直接回答' },
    length: { en: 100, zh: 180 },
    layout: 'titled',
    style: 'The first sentence answers the question. The rest gives only the facts behind it.',
  },
];
