import { z, ZodError } from 'zod';
import { parseSettings } from '#config';
import { Refusal } from '#errors';
import { Notary } from '../../libs/access/src/credentials/notary.js';
import { networkOf } from '../../libs/access/src/http/limits.js';
import { applyWithin, Patch } from '../../libs/blueprint/src/repair/patch.js';
import { startOfDay, TimeZone } from '../../libs/dossier/src/time-zone.js';
import { fileName } from '../../libs/knowledge/src/intake/offer.js';
import { hasBadReference, holdsCredential } from '../../libs/mcp/src/rules/references.js';
import { MAX_HEADER_BYTES } from '../../libs/rest/src/client-errors.js';
import { parseJsonBody } from '../../libs/rest/src/json-body.js';
import { WholeList } from '../../libs/rest/src/paging.js';
import { searchTerms } from '../../libs/retrieval/src/words.js';
import { heldKeys } from '../../libs/task-api/src/queries/search-keys.js';
import { Point } from '../../libs/task-api/src/replay/point.js';
import { isPublic } from '../../libs/web/src/fetch/guard.js';
import { trustOf } from '../../libs/web/src/trust.js';
import { canonicalUrl, isWebUrl } from '../../libs/web/src/urls.js';
import type { Parser } from './parser.js';

const notary = new Notary('a key of sixteen letters');

const pairsIn = (text: string): Record<string, string> =>
  Object.fromEntries(
    text.split('\n').map((line) => line.split(/=(.*)/s).slice(0, 2) as [string, string]),
  );

const SETTINGS = `PORT=3000
PUBLIC_URL=https://press.example
TRUST_PROXY=10.0.0.0/8,::1
MYSQL_ADDRESS=[::1]:3306
MYSQL_USERNAME=press
REDIS_URL=redis://:p%40ss@cache.example:6379/1
HTTPS_PROXY=http://me:p%40ss@proxy.example:8080
LLM_API_BASE=https://models.example/v1
LLM_MODEL_FAST=small
LLM_MODEL_STRONG=large
RESEARCH_DOMAINS=gov.example,茶.example
FETCH_ALLOW_HOSTS=*.corp.example,10.0.0.7:8080
MCP_STDIO_COMMANDS=node "a b.js" 'c'; other
NOTICE_SLACK_URL=https://hooks.example/services/T0/B0/0123456789abcdef0123
OTEL_EXPORTER_OTLP_ENDPOINT=https://traces.example
OTEL_EXPORTER_OTLP_HEADERS=authorization=Bearer%20key,team=press`;

/** Parts of requests, and settings. */
export const REQUEST_PARSERS: readonly Parser[] = [
  {
    name: 'a JSON body',
    sample: '{"brief": "Tides \\u6f6e", "sources": [{"pages": [0, 1.5e3]}]}',
    read: (text) => parseJsonBody(Buffer.from(text)),
    refusal: Refusal,
  },
  {
    name: 'a cursor and a limit',
    sample: 'cursor=120\nlimit=50',
    read: (text) => WholeList.parse(pairsIn(text)),
    refusal: ZodError,
    longest: MAX_HEADER_BYTES,
  },
  {
    name: 'a point in history',
    sample: '2030-01-31T09:00 08:00',
    read: (text) => new Date(Point.parse(text)).toISOString(),
    refusal: ZodError,
    longest: MAX_HEADER_BYTES,
  },
  {
    name: 'a time zone',
    sample: 'America/Argentina/Buenos_Aires',
    read: (text) => startOfDay('2027-03-14', TimeZone.parse(text)),
    refusal: ZodError,
    longest: MAX_HEADER_BYTES,
  },
  {
    name: 'a signed link or cookie',
    sample: notary.sign('link', { username: 'mei' }, 2),
    read: (text) => notary.read('link', text, 1),
    longest: MAX_HEADER_BYTES,
  },
  {
    name: "a client's or a page's address",
    sample: '::ffff:192.0.2.1',
    read: (text) => [networkOf(text), isPublic(text)],
    longest: MAX_HEADER_BYTES,
  },
  {
    name: 'a URL',
    sample: 'https://me:pw@www.茶.example.:8443/a/%2e./b?utm_source=x&q=1#top',
    read: (text) => isWebUrl(text) && trustOf(canonicalUrl(text), ['example.org']),
  },
  { name: "a file's name", sample: 'C:\\notes/潮 1.md', read: fileName },
  {
    name: 'a search',
    sample: "FY2024 harbour's 云岭茶园 co-op",
    read: (text) => [heldKeys(text), searchTerms(text)],
    longest: 20_000,
  },
  {
    name: "an MCP connection's value",
    sample: 'Bearer {{ENV:MCP_CRM_TOKEN}}',
    read: (text) => [holdsCredential('Authorization', text), hasBadReference(text)],
    longest: 2000,
  },
  {
    name: "a blueprint's patch",
    sample: '/fields/0/a~1b',
    read: (path) =>
      (['add', 'replace', 'remove'] as const).map((op) =>
        applyWithin(
          { revision: 1, body: { fields: [{ 'a/b': 1 }] } },
          { base: 1, allowed: [''], forbidden: [] },
          Patch.parse([{ op, path, value: 2 }]),
          z.unknown(),
        ),
      ),
    refusal: ZodError,
    longest: 200,
  },
  {
    name: 'settings',
    sample: SETTINGS,
    read: (text) => parseSettings(pairsIn(text)),
    refusal: Refusal,
    longest: 2000,
  },
];
