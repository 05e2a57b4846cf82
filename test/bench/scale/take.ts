// Takes one measure on the store that the environment names, and prints its figures as JSON.
import { keepHeapSmall, parseSettings } from '#config';
import { withPlatform } from '#platform';
import { MEASURES } from './measures.js';

const measure = MEASURES.find(({ name }) => name === process.argv[2]);
if (!measure) throw new Error(`There is no measure named ${process.argv[2]}`);

// As the command line does.
keepHeapSmall();
const figures = await withPlatform(parseSettings(process.env), (context) => measure.take(context));
console.log(JSON.stringify({ ...figures, peakMb: process.resourceUsage().maxRSS / 1024 }));
