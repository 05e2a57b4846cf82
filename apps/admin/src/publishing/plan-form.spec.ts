import { describe, expect, it } from '@jest/globals';
import type { Channel, Plan } from '#sdk';
import { editOf, fieldsOf, roomIn } from './plan-form';

describe("a plan's form", () => {
  it('sends what has changed, and gives an emptied field back', () => {
    const edit = editOf({ title: ' \n', at: '', channels: [{ channel: 'wechat', title: ' ' }] });

    expect(edit).toEqual({ title: null, at: null, channels: [{ channel: 'wechat' }] });
  });

  it.each(['2031-01-15T23:30:00.000Z', '2031-07-15T00:30:00.000Z'])('keeps the time %s', (at) => {
    const fields = fieldsOf({ at, channels: null, usual: ['file'] } as Plan);

    expect(editOf(fields)).toMatchObject({ at, channels: [{ channel: 'file' }] });
  });

  it('has room for a picture that the strictest channel takes', () => {
    const strict = { limits: { imageTypes: ['image/png'], inlineImageBytes: 1000 } };
    const channels = [{ limits: {} }, strict] as Channel[];

    expect(roomIn(channels, 'inline')).toEqual({ types: ['image/png'], bytes: 1000 });
    expect(roomIn(channels, 'cover').bytes).toBe(5_000_000);
  });
});
