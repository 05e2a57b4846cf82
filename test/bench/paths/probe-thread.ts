// Asks for /healthz again and again, in a thread that the stand-in model cannot hold up.
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

const PAUSE_MS = 10;

const { url, pid } = workerData as { url: string; pid: number };
const agent = new Agent({ keepAlive: true });

const queuedMs = (thread: string): number =>
  Number(readFileSync(`/proc/${thread}/schedstat`, 'utf8').split(' ')[1]) / 1e6;

/** It stands still while either end waits for a core, which is the machine's doing. */
const clock = (): number => performance.now() - queuedMs('thread-self') - queuedMs(String(pid));

let longest = 0;
let isAsked = false;
parentPort?.on('message', () => (isAsked = true));

for (;;) {
  const began = clock();
  await new Promise((resolve, reject) => {
    get(`${url}/healthz`, { agent }, (reply) => reply.resume().on('end', resolve)).on(
      'error',
      reject,
    );
  });
  longest = Math.max(longest, clock() - began);
  if (isAsked) {
    parentPort?.postMessage(longest);
    [longest, isAsked] = [0, false];
  }
  await sleep(PAUSE_MS);
}
