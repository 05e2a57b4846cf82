import { signedHeaders } from '#outbound';
import { askedPause, isSuccess, reasonFor, type Message, type Service } from './service.js';

function payloadOf({ reports: [report], queuedAt, site }: Message): object {
  if (!report) {
    return {
      type: 'notice.test',
      timestamp: new Date(queuedAt).toISOString(),
      data: { url: site },
    };
  }
  const { kind, at, ...data } = report;
  return { type: `task.${kind}`, timestamp: at, data };
}

/** Standard Webhooks: only 2xx succeeds, and anything else but 410 is tried again. */
export const webhook: Service = {
  isChat: false,
  post({ url, secrets }, message, now) {
    const body = JSON.stringify(payloadOf(message));
    return { url, headers: signedHeaders(secrets, message.id, body, new Date(now)), body };
  },
  judge(reply, now) {
    const { status } = reply;
    if (isSuccess(status)) return null;
    const problem = { reason: reasonFor(status), status, code: null };
    return { problem, isPassing: status !== 410, pauseMs: askedPause(reply, now) };
  },
};
