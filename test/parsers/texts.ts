import { z } from 'zod';
import { readMarkdown } from '#manuscript';
import { Refusal } from '#errors';
import { escapeMarkdown, parseJson, readSentences, terms, toPlainText } from '#text';
import { checkClaim } from '../../libs/citations/src/check/check-claim.js';
import { findJson } from '../../libs/engine/src/agents/find-json.js';
import { parsePrompt, renderPrompt } from '../../libs/engine/src/agents/prompt.js';
import { readReply } from '../../libs/engine/src/agents/read-reply.js';
import { Unusable } from '../../libs/engine/src/agents/unusable.js';
import { parseArguments } from '../../libs/engine/src/loop/offer.js';
import { whyWrite } from '../../libs/mcp/src/rules/writes.js';
import { readCompletion } from '../../libs/models/src/completion.js';
import { ModelFault } from '../../libs/models/src/faults.js';
import { inert } from '../../libs/notices/src/words/inert.js';
import { retryAfterMs } from '../../libs/outbound/src/retry-after.js';
import { withoutUrls } from '../../libs/research/src/leads.js';
import { readSubject } from '../../libs/research/src/subject.js';
import { chunk } from '../../libs/retrieval/src/chunk.js';
import { EndpointFault } from '../../libs/retrieval/src/endpoints/endpoint.js';
import { readRelevance, readVectors } from '../../libs/retrieval/src/endpoints/replies.js';
import { tidyResults } from '../../libs/web/src/search/tidy-results.js';
import { lengthAskedFor } from '../../libs/writing/src/assignment.js';
import { citedIds, numberMarkers } from '../../libs/writing/src/draft/markers.js';
import { confine, disarm } from '../../libs/writing/src/draft/section-text.js';
import { sentencesOf } from '../../libs/writing/src/draft/sentences.js';
import { withoutEchoes, withTrailingMarkers } from '../../libs/writing/src/draft/tidy-reply.js';
import { isInLanguage } from '../../libs/writing/src/draft/wording-checks.js';
import { keyPhrases } from '../../libs/writing/src/extractive/key-phrase.js';
import { reviseSection } from '../../libs/writing/src/extractive/revise.js';
import { toolSource } from '../../libs/writing/src/lookups/tool-source.js';
import { classify } from '../../libs/writing/src/research/classify.js';
import { picker } from '../support/questioning.js';
import type { Parser } from './parser.js';

export const MARKDOWN = `---
title: "Marl"
date: 2024-03-01
---
# Marl *harbour*

It cost **42 million** euros.[1][^2] Dr. Li said “云岭茶园建于1985年。” See [the report](https://example.org/a_(b)).

> 1. \`code\` <b>&amp;</b> ![cover](a.png)

| Year | Cost |
| ---: | ---- |
| 2020 | 4.2% |

\`\`\`js
x
\`\`\`

[^2]: A note.
`;

const SECTION = '## Wall\n\n- [E1] It rose 3 m.[E2][E3] `a[1]` 茶园很大。(E4) <b>[1, 2]</b>\n';
const FACTS =
  'In Q3 2023, Marl Ltd\'s sales rose 12.5% to $1,200.5 million, not "3–4 km". 二〇二三年五月产茶一百八十吨，约占六成。';

const Verdict = z.object({
  picks: z.array(z.int()),
  isSure: z.boolean(),
  move: z.union([z.object({ kind: z.enum(['stay', 'go']), why: z.string().nullable() }), z.int()]),
});

/** What people, models and services write. */
export const TEXT_PARSERS: readonly Parser[] = [
  { name: "a source's sentences", sample: MARKDOWN, read: readSentences },
  { name: "a source's chunks", sample: MARKDOWN, read: (text) => chunk(text) },
  { name: "a text's terms", sample: FACTS, read: terms },
  {
    name: 'a line of Markdown',
    sample: SECTION,
    read: (text) => escapeMarkdown(toPlainText(text)),
  },
  { name: 'a manuscript', sample: MARKDOWN, read: readMarkdown, refusal: Refusal },
  {
    name: "a section's citation marks",
    sample: SECTION,
    read: (text) => [citedIds(text), numberMarkers(text, () => 1), sentencesOf(disarm(text))],
  },
  {
    name: "a writer's reply",
    sample: `<section>${SECTION}</section>`,
    read: (text) => isInLanguage(confine(withTrailingMarkers(withoutEchoes(text, []))), 'zh'),
  },
  { name: 'a claim', sample: FACTS, read: (text) => checkClaim(text, FACTS), longest: 10_000 },
  { name: "a claim's source", sample: FACTS, read: (text) => checkClaim(FACTS, text) },
  { name: "a card's sentence", sample: FACTS, read: (text) => classify(text) },
  {
    name: "a paragraph's key phrases",
    sample: FACTS,
    read: (text) => [keyPhrases([[text]], FACTS, 'en'), keyPhrases([[text]], FACTS, 'zh')],
  },
  {
    name: 'a brief',
    sample: 'Write about Marl in 1,200 words, focusing on cost. 请写一篇约八百字的介绍。',
    read: (text) => [readSubject(text), lengthAskedFor(text)],
    longest: 20_000,
  },
  {
    name: "a reviewer's comment",
    sample: 'Remove the part about cost, and shorten it. 把关于茶园的那句删掉',
    read: (text) => reviseSection('It cost 42 euros.[E1] 茶园很大。[E2]', text),
    longest: 10_000,
  },
  {
    name: 'a prompt',
    sample: 'Write {brief} as {{json}}.\r\n---\r\n{evidence} {unknown}',
    read: (text) => renderPrompt(parsePrompt(text, 1), { brief: 'A', evidence: ['B', 'C'] }),
  },
  {
    name: "JSON in a model's reply",
    sample: 'Here [1]:\n```json\n{title: \'A\'，"points": ["a \\"b\\"", 1,], // c\n}\n```',
    read: findJson,
    refusal: Unusable,
  },
  {
    name: "a reply's fields",
    sample:
      '<think>A</think>{"answer": {"picks": "2, ３", "isSure": "true", "move": {"kind": "Go"}}}',
    read: (content) =>
      readReply({ ...picker, extract: undefined, schema: () => Verdict }, '', {
        model: 'small',
        content,
        finishReason: 'stop',
      }),
    longest: 1000,
  },
  { name: "a tool call's arguments", sample: '{"q": ["a", 1]}', read: parseArguments },
  {
    name: 'a chat completion',
    sample: JSON.stringify({
      choices: [{ message: { content: 'A', tool_calls: [{ function: { arguments: { a: 1 } } }] } }],
      usage: { prompt_tokens: 1, total_tokens: 2 },
    }),
    read: (text) => readCompletion(text, 'small'),
    refusal: ModelFault,
  },
  {
    name: "a tool's result",
    sample: '{"rows": [{"name": "a\\"b", "cost": -1.50e3, "tags": [1, 2]}]}',
    read: (text) => toolSource({ tool: 'crm__find', alias: 'find', args: {}, text, step: 's' }),
  },
  {
    name: "an MCP tool's name",
    sample: 'crm.getHTTPOrder_status-or-writefile',
    read: (name) => whyWrite({ name, annotations: {} }),
    longest: 128,
  },
  {
    name: 'embeddings',
    sample: '{"data": [{"index": 1, "embedding": [0.5]}, {"index": 0, "embedding": "AACAPw=="}]}',
    read: (text) => readVectors(parseJson(text), 2),
    refusal: EndpointFault,
  },
  {
    name: 'a ranking',
    sample: '{"results": [{"index": 0, "relevance_score": 0.5}]}',
    read: (text) => readRelevance(parseJson(text), 1),
    refusal: EndpointFault,
  },
  {
    name: 'a search result',
    sample: 'https://example.org/a?utm_id=1\nMarl\nIt rose.\nSun, 03 Jan 2027 14:00:00 GMT',
    read: (text) => {
      const [url, title, snippet, date] = text.split('\n');
      return tidyResults([{ url, title, snippet, date }], {
        text: 'a',
        domains: [],
        limit: 5,
        from: null,
        to: null,
      });
    },
  },
  { name: "a search result's snippet", sample: MARKDOWN, read: withoutUrls },
  {
    name: 'a title for a chat',
    sample: '@all <b> 1.2.3 a.example :x:',
    read: (text) => inert(text, 200),
  },
  {
    name: 'Retry-After',
    sample: 'Sun, 03 Jan 2027 14:00:00 GMT',
    read: (text) => retryAfterMs(text, 0),
    longest: 16_000,
  },
];
