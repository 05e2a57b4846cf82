import { projections } from '#platform';
import type { Measure } from './measure.js';
import { exportMeasure, verifyMeasure } from './proof.js';
import { readsMeasure } from './reads.js';
import { rebuildMeasure } from './rebuild.js';

export const MEASURES: readonly Measure[] = [
  ...projections.map(rebuildMeasure),
  readsMeasure,
  verifyMeasure,
  exportMeasure,
];
