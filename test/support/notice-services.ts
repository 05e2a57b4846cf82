import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import type { NoticeService } from '#config';

export interface Answer {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: string | object;
}

/** `hang` and `drop` take the message first, as a service whose reply is lost has. */
export type Fault = Answer | 'hang' | 'drop';

export interface Arrival {
  /** What a chat shows, or a webhook's body. */
  readonly text: string;
  readonly id: string | undefined;
  readonly at: number;
  readonly isTaken: boolean;
}

interface Call {
  readonly url: URL;
  readonly headers: Record<string, string>;
  readonly raw: string;
}

const HOUR = 3_600_000;
const token = (bytes: number): string => randomBytes(bytes).toString('hex');
const errcode = (code: number, errmsg: string): Answer => ({ body: { errcode: code, errmsg } });
const feishu = (code: number, msg: string): Answer => ({ body: { code, msg, data: {} } });

const TAKEN: Record<NoticeService, Answer> = {
  webhook: { status: 204 },
  slack: { body: 'ok' },
  feishu: feishu(0, 'success'),
  dingtalk: errcode(0, 'ok'),
  wecom: errcode(0, 'ok'),
};

/** The five services on one local port, each checking what its documentation says that it does. */
export class NoticeServices {
  readonly tokens = {
    webhook: token(12),
    slack: token(12),
    feishu: randomUUID(),
    dingtalk: token(32),
    wecom: randomUUID(),
  };
  readonly secrets = {
    webhook: `whsec_${randomBytes(24).toString('base64')}`,
    feishu: token(11),
    dingtalk: `SEC${token(32)}`,
  };
  /** By service, what to do with the next messages that pass its checks. */
  readonly faults: Partial<Record<NoticeService, Fault[]>> = {};
  private readonly arrivals: (Arrival & { service: NoticeService })[] = [];
  private readonly server = createServer((request, reply) => void this.handle(request, reply));

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  settings(...only: NoticeService[]): Record<string, string> {
    const base = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    const { tokens, secrets } = this;
    const all = Object.entries({
      NOTICE_WEBHOOK_URL: `${base}/webhook/${tokens.webhook}`,
      NOTICE_WEBHOOK_SECRET: secrets.webhook,
      NOTICE_SLACK_URL: `${base}/slack/services/T0/B0/${tokens.slack}`,
      NOTICE_FEISHU_URL: `${base}/feishu/open-apis/bot/v2/hook/${tokens.feishu}`,
      NOTICE_FEISHU_SECRET: secrets.feishu,
      NOTICE_DINGTALK_URL: `${base}/dingtalk/robot/send?access_token=${tokens.dingtalk}`,
      NOTICE_DINGTALK_SECRET: secrets.dingtalk,
      NOTICE_WECOM_URL: `${base}/wecom/cgi-bin/webhook/send?key=${tokens.wecom}`,
    });
    const isWanted = (name: string): boolean =>
      only.some((one) => name.includes(one.toUpperCase()));
    return Object.fromEntries(all.filter(([name]) => only.length === 0 || isWanted(name)));
  }

  /** Every message that passed its checks and has the text, also those that then met a fault. */
  attempts(service: NoticeService, having = ''): Arrival[] {
    return this.arrivals.filter((one) => one.service === service && one.text.includes(having));
  }

  taken(service: NoticeService, having = ''): string[] {
    return this.attempts(service, having).flatMap(({ isTaken, text }) => (isTaken ? [text] : []));
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private async handle(request: IncomingMessage, reply: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', 'http://127.0.0.1');
    const service = url.pathname.split('/')[1] as NoticeService;
    const headers = request.headers as Record<string, string>;
    const raw = await textOf(request).catch(() => undefined);
    if (raw === undefined) return;
    const isJson = headers['content-type']?.startsWith('application/json');
    const text = isJson ? this[service]({ url, headers, raw }) : { status: 415 };
    const fault = typeof text === 'string' ? this.faults[service]?.shift() : text;
    if (typeof text === 'string') {
      const isTaken = typeof fault !== 'object';
      this.arrivals.push({ service, text, id: headers['webhook-id'], at: Date.now(), isTaken });
    }
    if (fault === 'hang') return;
    if (fault === 'drop') return void request.socket.destroy();
    const { status = 200, headers: sent, body = '' } = fault ?? TAKEN[service];
    reply.writeHead(status, sent).end(typeof body === 'string' ? body : JSON.stringify(body));
  }

  private webhook({ headers, raw }: Call): string | Answer {
    try {
      new Webhook(this.secrets.webhook).verify(raw, headers);
      return raw;
    } catch {
      return { status: 401 };
    }
  }

  private slack({ url, raw }: Call): string | Answer {
    if (!url.pathname.endsWith(this.tokens.slack)) return { status: 404, body: 'no_service' };
    const { text } = JSON.parse(raw) as { text?: string };
    return text?.replaceAll('&amp;', '&') ?? { status: 400, body: 'invalid_payload' };
  }

  private feishu({ url, raw }: Call): string | Answer {
    if (!url.pathname.endsWith(this.tokens.feishu)) return feishu(19_001, 'access token invalid');
    const body = JSON.parse(raw) as Record<string, string> & { content?: { text?: string } };
    const sign = createHmac('sha256', `${body['timestamp']}\n${this.secrets.feishu}`).digest(
      'base64',
    );
    const isFresh = Math.abs(Date.now() - Number(body['timestamp']) * 1000) < HOUR;
    if (body['sign'] !== sign || !isFresh) return feishu(19_021, 'sign match fail');
    const isValid = body['msg_type'] === 'text' && Buffer.byteLength(raw) <= 20_000;
    return (isValid && body.content?.text) || { ...feishu(9499, 'Bad Request'), status: 400 };
  }

  private dingtalk({ url: { searchParams: query }, raw }: Call): string | Answer {
    if (query.get('access_token') !== this.tokens.dingtalk) return errcode(300_005, 'no token');
    const [timestamp, secret] = [Number(query.get('timestamp')), this.secrets.dingtalk];
    if (Math.abs(Date.now() - timestamp) > HOUR) return errcode(310_000, 'invalid timestamp');
    const sign = createHmac('sha256', secret).update(`${timestamp}\n${secret}`).digest('base64');
    if (query.get('sign') !== sign) return errcode(310_000, 'sign not match');
    return contentOf(raw, 20_000) ?? errcode(400_105, 'unsupported message');
  }

  private wecom({ url, raw }: Call): string | Answer {
    if (url.searchParams.get('key') !== this.tokens.wecom) return errcode(93_000, 'invalid url');
    return contentOf(raw, 2048) ?? errcode(40_058, 'invalid parameter');
  }
}

function contentOf(raw: string, maxBytes: number): string | undefined {
  const { msgtype, text } = JSON.parse(raw) as { msgtype?: string; text?: { content?: string } };
  const content = text?.content ?? '';
  return msgtype === 'text' && content && Buffer.byteLength(content) <= maxBytes
    ? content
    : undefined;
}
