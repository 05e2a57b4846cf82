import { Refusal } from '#errors';
import { latest, publication, type Task } from '#tasks';

/**
 * A page of its own, since a frame that the admin UI filled would inherit its ban on inline styles.
 * It keeps its origin so that the session's cookie goes with its pictures, and it can run nothing.
 */
export const PREVIEW_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': [
    'sandbox allow-same-origin allow-popups allow-popups-to-escape-sandbox',
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    "img-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; '),
  'x-frame-options': 'SAMEORIGIN',
  'cache-control': 'no-store',
};

/** In place of the page that a channel puts around a post. */
const SURROUND = `<!doctype html>
<style>
body { max-width: 42rem; margin: 1rem auto; padding: 0 1rem; color: #222; background: #fff;
  font: 16px/1.6 system-ui, sans-serif; overflow-wrap: break-word; }
</style>
`;

export function previewOf(task: Task, channel: string): string {
  const found = latest(task, publication)?.content.renditions.find(
    (one) => one.channel === channel && one.format === 'html',
  );
  if (!found) throw new Refusal('not_found', 'The task has no HTML for that channel.');
  const html = found.parts.join('');
  return html.startsWith('<!doctype') ? html : SURROUND + html;
}
