import { z } from 'zod';
import { redactor, type WechatSettings } from '#config';
import { Interrupted, type Attachment } from '#engine';
import type { ServiceClient } from '#outbound';
import { call, jsonIn, unreadable, type Call } from './service.js';

const Verdict = z.object({ errcode: z.int().default(0), errmsg: z.string().default('') });
const Token = z.object({ access_token: z.string(), expires_in: z.number() });

const BUSY = -1;
const STALE_TOKEN = [40001, 40014, 42001];
export const NO_SUCH_MEDIA = 40007;

const REMEDIES: Readonly<Record<number, string>> = {
  40013: 'Check WECHAT_APP_ID.',
  40125: 'Check WECHAT_APP_SECRET.',
  40164: "Add this server's address to the account's IP allow-list.",
  45009: "The account has used up today's calls.",
  48001: 'The account may not use this call. Personal and unverified ones cannot publish by API.',
};

export class WechatFault extends Error {
  constructor(
    readonly code: number,
    words: string,
  ) {
    super(`It answered ${code}: ${words.slice(0, 200)}. ${REMEDIES[code] ?? ''}`.trim());
  }
}

/** An Official Account's API, which reports failure inside HTTP 200. It keeps one token. */
export class WechatApi {
  private token: { value: string; until: number } | null = null;

  constructor(
    private readonly settings: WechatSettings,
    private readonly client: ServiceClient,
  ) {}

  /** `JSON.stringify` leaves Chinese as it is. WeChat would show `\u` escapes to readers. */
  post<Shape>(path: string, fields: object, schema: z.ZodType<Shape>, given: Call): Promise<Shape> {
    const headers = { 'content-type': 'application/json' };
    return this.withToken(`${path}?`, schema, { ...given, headers, body: JSON.stringify(fields) });
  }

  async upload<Shape>(
    path: string,
    { name, mediaType, bytes }: Attachment,
    schema: z.ZodType<Shape>,
    given: Call,
  ): Promise<Shape> {
    const form = new FormData();
    form.set('media', new Blob([new Uint8Array(bytes)], { type: mediaType }), name);
    const encoded = new Response(form);
    const headers = { 'content-type': encoded.headers.get('content-type') ?? '' };
    const body = new Uint8Array(await encoded.arrayBuffer());
    return this.withToken(`${path}?type=image&`, schema, { ...given, headers, body });
  }

  private async withToken<Shape>(
    path: string,
    schema: z.ZodType<Shape>,
    given: Call,
    mayRenew = true,
  ): Promise<Shape> {
    const token = await this.presentToken(given.signal);
    try {
      return await this.ask(`${path}access_token=${encodeURIComponent(token)}`, schema, given);
    } catch (error) {
      if (mayRenew && error instanceof WechatFault && STALE_TOKEN.includes(error.code)) {
        this.token = null;
        return this.withToken(path, schema, given, false);
      }
      if (error instanceof Error) error.message = redactor([token])(error.message);
      throw error;
    }
  }

  // A forced refresh would revoke the token of every other program that uses the account.
  private async presentToken(signal: AbortSignal | undefined): Promise<string> {
    if (this.token && Date.now() < this.token.until) return this.token.value;
    const { appId: appid, secret } = this.settings;
    const body = JSON.stringify({ grant_type: 'client_credential', appid, secret });
    const headers = { 'content-type': 'application/json' };
    const given = await this.ask('stable_token', Token, { headers, body, signal });
    this.token = { value: given.access_token, until: Date.now() + (given.expires_in - 60) * 1000 };
    return given.access_token;
  }

  private async ask<Shape>(path: string, schema: z.ZodType<Shape>, given: Call): Promise<Shape> {
    const reply = await call(this.client, `${this.settings.baseUrl}/${path}`, given);
    if (reply.status >= 300) throw new Error(`It answered ${reply.status}.`);
    const { errcode = 0, errmsg = '' } = jsonIn(reply, Verdict) ?? {};
    if (errcode === BUSY) throw new Interrupted('WeChat is busy.', given.publishes ?? false);
    if (errcode !== 0) throw new WechatFault(errcode, errmsg);
    return jsonIn(reply, schema) ?? Promise.reject(unreadable(reply, given));
  }
}
