import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually.js';
import { tellValkey, urlOf } from '../support/servers/valkey.js';
import type { Rule } from '../support/stand-in/rules.js';
import type { Chance } from './chance.js';
import {
  LEASE_MS,
  MODEL_TIMEOUT_MS,
  SERVERS,
  WORKERS,
  type Cluster,
  type Member,
} from './cluster.js';
import { insist } from './insist.js';

/** Long enough for calls to be in flight whenever a fault strikes. */
export const USUAL_REPLY: Rule = { delayMs: 80 };

/** Does its harm, and resolves once whatever it took away is back. */
type Fault = (cluster: Cluster, chance: Chance) => Promise<unknown>;

const killOneOf =
  (members: readonly Member[]): Fault =>
  async (cluster, chance) => {
    const member = chance.pick(members);
    await cluster.end(member, 'SIGKILL');
    await cluster.launch(member);
  };

export const FAULTS: Readonly<Record<string, Fault>> = {
  'a worker is killed': killOneOf(WORKERS),
  'a server is killed': killOneOf(SERVERS),

  // Two of the three, so that the run does not hinge on which of them has work.
  async 'workers are frozen past their lease'(cluster, chance) {
    const frozen = chance.shuffled(WORKERS).slice(1);
    for (const member of frozen) cluster.signal(member, 'SIGSTOP');
    const before = cluster.model.received.length;
    // The worker that takes over is kept busy, so that the woken ones find their tasks unfinished.
    cluster.model.script({ delayMs: LEASE_MS });
    await sleep(2 * LEASE_MS + chance.below(2 * LEASE_MS));
    for (const member of frozen) cluster.signal(member, 'SIGCONT');
    cluster.model.script(USUAL_REPLY);
    await eventually('calls to go on', () => cluster.model.received.length > before);
  },

  'MySQL crashes': ({ mysql }, chance) => mysql.restart(chance.below(1000)),

  async 'connections to MySQL are cut'({ relay }, chance) {
    for (let cuts = 0; cuts < 3; cuts++) {
      relay.cutConnections();
      await sleep(chance.below(300));
    }
  },

  async 'replies to COMMIT are lost'({ relay }) {
    relay.onlyAfter = 'INSERT INTO `event_log`';
    for (const mishap of ['loses its reply', 'is lost', 'loses its reply'] as const) {
      relay.nextCommit = mishap;
      await eventually('an append', () => relay.nextCommit === undefined);
    }
  },

  'Redis is flushed': ({ valkey }) => tellValkey(urlOf(valkey.address), 'FLUSHALL'),
  'Redis restarts empty': ({ valkey }, chance) => valkey.restart(chance.below(LEASE_MS)),

  async 'Redis hangs'({ valkey }, chance) {
    process.kill(valkey.pid, 'SIGSTOP');
    await sleep(LEASE_MS + chance.below(3 * LEASE_MS));
    process.kill(valkey.pid, 'SIGCONT');
  },

  async 'the model times out, throttles, resets and stalls'({ model }, chance) {
    const late = MODEL_TIMEOUT_MS * 2;
    const rules = chance.shuffled<Rule>([
      { times: 1, delayMs: late },
      { times: 1, delayMs: late, keepAliveMs: 200 },
      { times: 2, status: 429, headers: { 'retry-after': '1' } },
      { times: 1, reset: 'at_once' },
      { times: 1, reset: 'midway' },
    ]);
    const before = model.received.length;
    model.script(...rules, USUAL_REPLY);
    await eventually('the faults to be met', () => model.received.length >= before + 6);
  },

  async 'a table is rebuilt during a rolling restart'(cluster, chance) {
    const name = chance.pick(['tasks', 'runnable_tasks', 'approvals', 'timeline']);
    await insist(cluster, (client) => client.projections.rebuild(name));
    for (const member of chance.shuffled([...SERVERS, ...WORKERS])) {
      await cluster.end(member, 'SIGTERM');
      await cluster.launch(member);
    }
  },
};
