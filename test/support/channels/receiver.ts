import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import type { Reply, Request } from './relay.js';

export interface Message {
  readonly type: string;
  readonly data: {
    readonly taskId: string;
    readonly title: string;
    readonly content: string;
    readonly cover: string | null;
    readonly images: { path: string; base64: string }[];
    readonly replaces: { taskId: string; id: string } | null;
  };
}

/** Takes webhooks as the docs tell a receiver to: it checks the signature, and keeps one for each id. */
export class Receiver {
  readonly secret = `whsec_${randomBytes(24).toString('base64')}`;
  readonly messages = new Map<string, Message>();

  readonly service = ({ headers, body }: Request): Reply => {
    const id = headers['webhook-id'] ?? '';
    try {
      const message = new Webhook(this.secret).verify(body, headers) as Message;
      const earlier = this.messages.get(id) ?? message;
      if (JSON.stringify(earlier) !== JSON.stringify(message)) return { status: 409, body: '' };
      this.messages.set(id, message);
      return { status: 200, body: JSON.stringify({ url: `https://cms.example/${id}` }) };
    } catch {
      return { status: 401, body: '' };
    }
  };

  about(taskId: string): Message[] {
    return [...this.messages.values()].filter(({ data }) => data.taskId === taskId);
  }
}
