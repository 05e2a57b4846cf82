import { expectedSigner } from '#audit';
import { verifyFile, visible, type Verified } from '#dossier';
import { messageOf } from '#errors';
import { table, tell } from '../terminal.js';
import type { VerifyOptions } from './commands.js';

const MAX_SHOWN = 300;
const MAX_IGNORED_SHOWN = 3;

/** Texts come from the file, and a line break in one could pass for a line of this report. */
function oneLine(text: string): string {
  const line = visible(text.slice(0, MAX_SHOWN).replace(/\s+/g, ' '));
  return text.length > MAX_SHOWN ? `${line}…` : line;
}

export async function verify(file: string, { key = [], json }: VerifyOptions): Promise<void> {
  try {
    const result = await verifyFile(file, ...key.map(expectedSigner));
    console.log(json ? JSON.stringify({ verified: true, ...result }) : report(result));
  } catch (error) {
    const message = messageOf(error);
    tell(`NOT VERIFIED: ${file}\n${oneLine(message)}`);
    if (json) console.log(JSON.stringify({ verified: false, error: { message } }));
    process.exitCode = 1;
  }
}

function report(result: Verified): string {
  const { kind, files, signer, signerChecked, ignored, dossier, register } = result;
  const rows = [['Signer', signer], ...contents(result)];
  if (ignored.length > 0) {
    const names = ignored.slice(0, MAX_IGNORED_SHOWN).join(', ');
    rows.push([
      'Ignored',
      `${ignored.length} unsigned, left by macOS or Windows, such as ${names}`,
    ]);
  }
  return [
    `Verified: this ${kind}'s ${files} files are as they were signed.`,
    table(rows.map((cells) => cells.map(oneLine))),
    !dossier &&
      !register &&
      'A newer Imprimatur made it, so only the signature and the hashes were checked.\n' +
        'Upgrade to check its events and approvals too.',
    signerChecked
      ? 'The signer is one that --key names.'
      : 'Without --key, anyone could have signed this. Ask the publisher for their fingerprint,\n' +
        'by some way other than this file, and add --key FINGERPRINT.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

function contents({ dossier, register }: Verified): string[][] {
  if (register) {
    const { from, to, timeZone, publications, erased, dossiers, exportedAt } = register;
    return [
      ['Exported', exportedAt],
      ['Period', `${from} to ${to} (${timeZone})`],
      ['Published', `${publications}, of which ${erased} erased`],
      ['Dossiers', `${dossiers}, each verified`],
    ];
  }
  if (!dossier) return [];
  const { taskId, title, status, version, exportedAt, published } = dossier;
  return [
    ['Exported', exportedAt],
    ['Task', `${taskId}, ${status}, ${version} events`],
    ...(title === null ? [] : [['Title', title]]),
    ...(published.length === 0 ? [['Published', 'nothing is recorded as published']] : []),
    ...published.flatMap(({ at, channel, location, sha256, approvers }) => [
      ['Published', `${at}, ${channel} channel, ${location}`],
      ['SHA-256', sha256],
      ...approvers.map((one) => ['Approved', `${one.at}, exactly these bytes, by ${one.by}`]),
    ]),
  ];
}
