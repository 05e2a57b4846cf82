import { noticeSecrets } from './notices.js';
import { retrievalSecrets } from './retrieval.js';
import type { Secrets } from './secrets.js';
import type { Settings } from './settings.js';
import { passwordsIn } from './url-secrets.js';

export type Redact = (text: string) => string;

/** Removes the given secrets from text that came from outside, such as an error that echoes one. */
export function redactor(secrets: readonly (string | undefined)[]): Redact {
  const forms = secrets
    .flatMap((secret) => (secret === undefined || secret.length < 4 ? [] : [secret]))
    .flatMap((secret) => [
      secret,
      encodeURIComponent(secret),
      JSON.stringify(secret).slice(1, -1),
      secret.replaceAll('/', '\\/'),
    ]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  const patterns = longestFirst.map(anySpelling);
  return (text) => patterns.reduce((rest, pattern) => rest.replace(pattern, '[redacted]'), text);
}

/** JSON may spell any character as `\uXXXX`, and parsing it would bring the secret back. */
function anySpelling(secret: string): RegExp {
  const characters = secret.split('').map((character) => {
    const hex = character.charCodeAt(0).toString(16).padStart(4, '0');
    const eitherCase = hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
    return `(?:\\u${hex}|\\\\u${eitherCase})`;
  });
  return new RegExp(characters.join(''), 'g');
}

export function credentialsOf(settings: Settings, secrets: Secrets): string[] {
  const { access, model, mysql, proxy } = settings;
  return [
    secrets.adminToken,
    secrets.secretKey,
    settings.web.search?.apiKey ?? '',
    ...model.secrets,
    ...retrievalSecrets(settings.retrieval),
    settings.documents.mineru?.apiKey ?? '',
    mysql?.password ?? '',
    access.oidc?.clientSecret ?? '',
    ...[proxy.httpProxy, proxy.httpsProxy, settings.redis?.url].flatMap(passwordsIn),
    settings.metricsToken ?? '',
    ...settings.tracing.credentials,
    ...settings.channels.credentials,
    ...noticeSecrets(settings.notices),
    // A shorter one may be another program's switch. A server's own are removed at any length.
    ...[...settings.mcp.secrets.values()].filter((value) => value.length >= 8),
  ];
}
