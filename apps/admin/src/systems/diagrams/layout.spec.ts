import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { arrange } from './layout';

const IDS = ['book', 'loan', 'member', 'constructor', 'shelf', 'fine'];
const end = fc.constantFrom(...IDS, 'absent');
const arrow = fc.record({
  from: end,
  to: end,
  lines: fc.constantFrom<string[]>(['a'], ['lend', 'renew']),
});

it('draws boxes apart and within the page, and arrows from border to border', () => {
  const boxes = IDS.map((id) => ({ id, title: id, rows: [[id, 'text'] as const] }));
  const directions = fc.constantFrom('LR', 'TB', 'BT');
  const property = fc.property(fc.array(arrow, { maxLength: 14 }), directions, (arrows, way) => {
    const drawn = arrange(boxes, arrows, way, (text) => text.length * 7);
    const gap = (id: string, x: number, y: number, width = 0, height = 0): number => {
      const box = drawn.boxes.find((one) => one.id === id);
      if (!box) return NaN;
      return Math.max(
        Math.abs(box.x - x) - (box.width + width) / 2,
        Math.abs(box.y - y) - (box.height + height) / 2,
      );
    };
    for (const { id, x, y, width, height } of drawn.boxes) {
      expect(IDS.filter((other) => !(gap(other, x, y, width, height) > 0))).toEqual([id]);
      expect(x + width / 2 < drawn.width && y + height / 2 < drawn.height).toBe(true);
    }
    for (const { from, to, points } of drawn.arrows) {
      expect(gap(from, points[0]?.x ?? NaN, points[0]?.y ?? NaN)).toBeCloseTo(0);
      expect(gap(to, points.at(-1)?.x ?? NaN, points.at(-1)?.y ?? NaN)).toBeCloseTo(0);
    }
    const wanted = arrows.filter(({ from, to }) => from !== 'absent' && to !== 'absent');
    expect(drawn.arrows.flatMap(({ lines }) => lines).sort()).toEqual(
      wanted.flatMap(({ lines }) => lines).sort(),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
