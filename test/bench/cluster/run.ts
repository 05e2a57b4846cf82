// Real servers and workers over MySQL and Redis: `npm run bench:cluster -- [NAME...]`.
import { redisUrl } from '../../support/stores.js';
import { parked } from './parked.js';
import { scaleOut } from './scale-out.js';
import { soak } from './soak.js';
import { streams } from './streams.js';
import { takeover } from './takeover.js';

const MEASURES = new Map(
  Object.entries({ 'scale-out': scaleOut, takeover, parked, streams, soak }),
);

if (!redisUrl) throw new Error('Set TEST_MYSQL_ADDRESS and TEST_REDIS_URL.');
const names = process.argv.length > 2 ? process.argv.slice(2) : [...MEASURES.keys()];
console.log('| Measure | Figures | Target |\n| --- | --- | --- |');
for (const name of names) {
  const measure = MEASURES.get(name);
  if (!measure) throw new Error(`The measures are ${[...MEASURES.keys()].join(', ')}.`);
  for (const { what, figures, target, met } of await measure()) {
    console.log(`| ${what} | ${figures} | ${target}${met ? '' : ', missed'} |`);
    if (!met) process.exitCode = 1;
  }
}
