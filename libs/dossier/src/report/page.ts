import { hash } from 'node:crypto';
import { wordingOf, type Edition } from './edition.js';
import { code, facts, markup, Markup, type Part } from './markup.js';
import { LANDSCAPE, STYLE } from './style.js';

export interface Page {
  readonly kind: string;
  readonly title: string;
  readonly body: Part;
  readonly wide?: boolean;
}

/** A document that needs nothing else, and is allowed nothing but its own style sheet. */
export function page({ kind, title, body, wide }: Page, edition: Edition): string {
  const { say, time } = wordingOf(edition);
  const style = wide ? STYLE + LANDSCAPE : STYLE;
  const allowed = `style-src 'sha256-${hash('sha256', style, 'base64')}'`;
  const policy = `default-src 'none'; ${allowed}; base-uri 'none'; form-action 'none'`;
  const imprint = facts([
    [say.signer, code(edition.signer)],
    [say.release, edition.release],
  ]);
  return markup`<!doctype html>
<html lang="${edition.language === 'zh' ? 'zh-Hans' : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${kind}${say.colon}${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
<header>
<p class="kind">${kind}</p>
<h1>${title}</h1>
<p class="quiet">${say.exportedAt}${say.colon}${time(edition.exportedAt)} · ${say.timeZone}${say.colon}${edition.timeZone}</p>
</header>
<main>
${body}
</main>
<footer>
<h2>${say.howToCheck}</h2>
<p>${say.checkAdvice}</p>
<p>${code('imprimatur verify FILE.zip --key FINGERPRINT')}</p>
${imprint}
</footer>
</body>
</html>
`.source;
}
