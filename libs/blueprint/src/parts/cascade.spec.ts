import { expect, it } from '@jest/globals';
import { hashValue } from '#text';
import { changed, designFor, put } from '../../../../test/support/blueprints/designs.js';
import { LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { placesIn, validate, type Place } from '../kinds/kinds.js';
import { fingerprintOf } from './cascade.js';
import type { Design } from './design.js';

const printOf = (place: Place, design: Design): string =>
  hashValue(fingerprintOf(place, design, () => ({ prompt: '', model: '' })));

it('needs at most 15% of the first calls, whichever field of the library is renamed', () => {
  const library = designFor(LIBRARY);
  const places = placesIn(library);
  // One for each artifact, and a critic's for each action and for the architecture.
  const firstRun = places.length + library.actions.size + 1;
  const costs = [...library.entities.values()].flatMap(({ id, fields }) =>
    fields.map((_, at) => {
      const renamed = changed(library, `entity:${id}`, put(`/fields/${at}/id`, 'renamed'));
      const replanned = places.filter((one) => printOf(one, renamed) !== printOf(one, library));
      return new Set([...validate(renamed), ...replanned].map(({ key }) => key)).size;
    }),
  );
  expect(Math.min(...costs)).toBeGreaterThan(0);
  expect(Math.max(...costs)).toBeLessThanOrEqual(0.15 * firstRun);
});
