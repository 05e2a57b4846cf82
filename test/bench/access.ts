// What it costs to check a credential: a cheap route, asked with each kind in turn.
import { Client } from 'undici';
import { addPerson } from '../support/people.js';
import { dialects } from '../support/stores.js';
import { World } from '../support/world.js';

const USERS = 1000;
const WARM_UP = 500;
const ROUNDS = 1000;

const median = (values: number[]): string =>
  (values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0).toFixed(2);

console.log('| Store | ADMIN_TOKEN | API token | Cookie |\n| --- | --- | --- | --- |');
for (const dialect of dialects) {
  const world = await World.create(dialect);
  try {
    const server = await world.serve();
    for (let n = 1; n < USERS; n++) {
      await server.client.access.addUser({ username: `user${n}`, roles: ['author'] });
    }
    const { token, visitor } = await addPerson(server, 'mei', ['author']);
    const kinds = [
      { authorization: `Bearer ${server.token}` },
      { authorization: `Bearer ${token}` },
      { cookie: [...visitor.cookies].map((pair) => pair.join('=')).join('; ') },
    ].map((headers) => ({ headers, times: [] as number[] }));

    const client = new Client(server.url);
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      for (const { headers, times } of kinds) {
        const began = performance.now();
        const answer = await client.request({ method: 'GET', path: '/api/v1/me', headers });
        const text = await answer.body.text();
        if (answer.statusCode !== 200) throw new Error(text);
        if (round >= 0) times.push(performance.now() - began);
      }
    }
    await client.close();
    console.log(`| ${[dialect, ...kinds.map(({ times }) => `${median(times)} ms`)].join(' | ')} |`);
  } finally {
    await world.close();
  }
}
