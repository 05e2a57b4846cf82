import { describe, expect, it } from '@jest/globals';
import type { NewEvent, Recorded } from '#event-log';
import { askAboutHeld, holdDeliveries, statusEvent } from '#tasks';
import { answered, approved, atGate, bounced } from '../../../../test/support/task-moves.js';
import { cancelled, history, intended, received } from '../../../../test/support/task-moves.js';
import { retentionOf } from './retention.js';

const DAY = '2026-03-01T09:00:00.000Z';

function obstacles(events: NewEvent[], now = DAY, ...later: NewEvent[]): string[] {
  const at = (ts: string) => (event: NewEvent) => ({ ...event, ts, actor: 'mei' }) as Recorded;
  const all = [...events.map(at(DAY)), ...later.map(at(now))];
  return retentionOf(all, 30, new Date(now)).obstacles;
}

const hold = (type: string, holdId: string): NewEvent => ({
  type: `audit/hold_${type}`,
  data: { holdId, reason: 'A lawsuit' },
});

describe('Retention', () => {
  const published = history(...approved, intended, () => [received(), statusEvent('done')]);
  const kept = ['Published work is kept until 2026-03-31T09:00:00.000Z.'];

  it('keeps a task that has not ended', () => {
    expect(obstacles(history(...atGate))).toEqual([expect.stringContaining('awaiting_approval')]);
    expect(obstacles(history(...atGate, answered('reject')))).toEqual([]);
  });

  it('keeps published work for the period, counted from its publication', () => {
    expect(obstacles(published, '2026-03-31T08:59:59.999Z')).toEqual(kept);
    const later = [hold('placed', 'h1'), hold('released', 'h1')];
    expect(obstacles(published, '2026-03-31T09:00:00.000Z', ...later)).toEqual([]);
  });

  it('keeps what may have been published, but not what surely was not', () => {
    const unknown = history(
      ...approved,
      (task) => holdDeliveries(task, 'g2', 'Restored.'),
      answered('reject', 'g2'),
      (task) => askAboutHeld(task, 'g3'),
      answered('reject', 'g3'),
      () => statusEvent('blocked'),
    );
    expect(obstacles(unknown)).toEqual(kept);
    expect(obstacles(history(...approved, intended, () => bounced(), cancelled))).toEqual([]);
  });

  it('keeps a task until every one of its holds is released', () => {
    const held = [...history(...atGate, cancelled), hold('placed', 'h1'), hold('placed', 'h2')];
    expect(obstacles([...held, hold('released', 'h1')])).toEqual([
      'It is under legal hold h2, by mei: A lawsuit',
    ]);
    expect(obstacles([...held, hold('released', 'h1'), hold('released', 'h2')])).toEqual([]);
  });
});
