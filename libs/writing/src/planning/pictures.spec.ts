import { describe, expect, it } from '@jest/globals';
import { pictureFrom } from './pictures.js';

describe('A picture', () => {
  it.each([
    [
      'image/png',
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
    ],
    [
      'image/jpeg',
      '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP//////////////////////////////////////////////////////////////////////////////////////wAALCAABAAEBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAA//EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AN//Z',
    ],
    ['image/webp', 'UklGRiQAAABXRUJQVlA4IBgAAAAwAQCdASoBAAEAAUAmJaQAA3AA/v02aAA='],
  ])(
    'is taken as %s with data after its end, but not without its end',
    async (mediaType, base64) => {
      const whole = Buffer.from(base64, 'base64');
      expect(await pictureFrom(Buffer.concat([whole, Buffer.from('more')]))).toMatchObject({
        mediaType,
      });
      await expect(pictureFrom(whole.subarray(0, -8))).rejects.toThrow('cut short');
    },
  );
});
