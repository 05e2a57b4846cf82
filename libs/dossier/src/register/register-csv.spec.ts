import { describe, expect, it } from '@jest/globals';
import type { Edition } from '../report/edition.js';
import type { Listing } from './items.js';
import { registerCsv } from './register-csv.js';

const at = '2027-01-01T16:30:00.000Z';
const edition: Edition = {
  exportedAt: at,
  release: '1',
  signer: 'key',
  language: 'zh',
  timeZone: 'Asia/Shanghai',
};

function csvOf(title: string, reason = 'Known'): string {
  const item = {
    taskId: 'a1',
    seq: 9,
    publishedAt: at,
    title,
    channel: 'file',
    location: 'a1.md',
    approvers: [{ by: '梅', at }],
    waivers: [{ by: 'li', at, reason, findings: 1 }],
    sha256: 'ff',
    dossier: 'dossiers/a1.zip',
    erased: null,
  };
  return registerCsv({ items: [item] } as Listing, edition);
}

describe("a register's spreadsheet", () => {
  it('tells Excel that it is UTF-8, and gives local times', () => {
    expect(csvOf('茶园, "云岭"').split('\r\n')).toEqual([
      '\ufeff发布时间 (Asia/Shanghai),文章,发布渠道,发布位置,批准人,豁免,SHA-256,任务编号,档案,记录已清除',
      '2027-01-02 00:30:00,"茶园, ""云岭""",file,a1.md,梅 (2027-01-02 00:30:00),' +
        'li (2027-01-02 00:30:00)：Known,ff,a1,dossiers/a1.zip,',
      '',
    ]);
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '＝1+1'])('keeps %s a text', (formula) => {
    expect(csvOf(formula)).toContain(`,'${formula},`);
  });

  it('keeps it a text where cells are split at semicolons', () => {
    expect(csvOf('A;=1+1', 'Known\n=2+2')).toMatch(/"A;'=1\+1".*Known\n'=2\+2"/);
  });

  it('keeps a cell within what Excel can hold', () => {
    const [, row = ''] = csvOf('T', 'x'.repeat(40_000)).split('\r\n');
    expect(row.length).toBeLessThan(32_767);
    expect(row).toContain('x…,ff');
  });
});
