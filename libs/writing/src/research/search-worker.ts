import { parentPort, workerData } from 'node:worker_threads';
import { search, type Search } from './search.js';

parentPort?.postMessage(search(workerData as Search));
