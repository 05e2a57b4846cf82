import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';

type Purpose = 'link' | 'device' | 'provider';

/** Signs short-lived notes that the server hands out and takes back, and so need not store. */
export class Notary {
  private readonly key: Uint8Array;

  constructor(secretKey: string) {
    this.key = new Uint8Array(hkdfSync('sha256', secretKey, '', 'imprimatur notes', 32));
  }

  /** The holder can read the content, but not change it. */
  sign(purpose: Purpose, content: unknown, until: number): string {
    const body = Buffer.from(JSON.stringify([until, content])).toString('base64url');
    return `${body}.${this.mac(purpose, body)}`;
  }

  /** Undefined if the note is forged, altered, expired or made for something else. */
  read(purpose: Purpose, note: string | undefined, now = Date.now()): unknown {
    const [, body, mac] = /^([\w-]+)\.([\w-]{43})$/.exec(note ?? '') ?? [];
    if (body === undefined || mac === undefined) return undefined;
    if (!timingSafeEqual(Buffer.from(mac), Buffer.from(this.mac(purpose, body)))) return undefined;
    const text = Buffer.from(body, 'base64url').toString();
    const [until, content] = JSON.parse(text) as [number, unknown];
    return now < until ? content : undefined;
  }

  private mac(purpose: Purpose, body: string): string {
    return createHmac('sha256', this.key).update(`${purpose}.${body}`).digest('base64url');
  }
}
