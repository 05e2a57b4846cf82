import type { Settings } from '#config';
import { examine } from '#platform';
import { table } from './terminal.js';

export async function doctor(settings: Settings, json: boolean): Promise<void> {
  const findings = await examine(settings);
  const ok = findings.every(({ status }) => status !== 'failed');
  if (!ok) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ ok, findings }));
  const rows = findings.flatMap(({ check, status, detail, fix }) => [
    [status === 'failed' ? 'FAILED' : status, check, detail.replaceAll(/\s+/g, ' ')],
    ...(fix ? [['', '', `Fix: ${fix}`]] : []),
  ]);
  console.log(table(rows));
}
