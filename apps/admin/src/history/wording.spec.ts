import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import type { Moment } from '#sdk';
import { wordsFor } from './wording';

const moment = (type: string, subject: string | null, message: string | null = null): Moment => ({
  seq: 1,
  ts: '2027-01-01T00:00:00Z',
  actor: 'system',
  type,
  subject,
  message,
});

describe("an event's words", () => {
  it("exist for every type that a task's stream can hold", () => {
    const recorded = JSON.parse(readFileSync('test/events/schemas.json', 'utf8')) as object;
    const ofTasks =
      /^(task|config\/pinned|stage|artifact|agent|tool|system|human|delivery|audit\/hold)/;
    const types = Object.keys(recorded).filter((type) => ofTasks.test(type));

    expect(types).toContain('task/created');
    expect(types.filter((type) => wordsFor(moment(type, 'x')).title === type)).toEqual([]);
  });

  it.each([
    [moment('artifact/saved', 'section:s2'), 'Saved section s2'],
    [moment('stage/start', 'fact_check'), 'fact check stage began'],
    [moment('human/approval_resolved', 'reject', 'Rejected: Too thin'), 'Rejected: Too thin'],
    [moment('task/assigned', null, 'Gave the task to user:1f'), 'Reassigned'],
    [moment('delivery/held', 'wechat'), 'WeChat: held for a person'],
    [moment('notice/sent', null), 'notice/sent'],
  ])('for %j are %s', (event, title) => {
    expect(wordsFor(event).title).toBe(title);
  });
});
