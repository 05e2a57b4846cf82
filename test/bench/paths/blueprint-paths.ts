import type { Task } from '#sdk';
import { blueprintTask, scriptFor } from '../../support/blueprints/script.js';
import { systemOf } from '../../support/blueprints/systems.js';
import { ensure, fixture, type Path, type Site } from './site.js';

const ENTITIES = 10;
const input = `${ENTITIES} entities`;

async function design(site: Site): Promise<Task> {
  const system = systemOf(ENTITIES * site.scale);
  site.world.model.script(...scriptFor(system));
  try {
    const task = await site.run(blueprintTask(system));
    ensure(task.approval?.kind === 'publish', 'a design with no findings');
    return task;
  } finally {
    site.world.model.script();
  }
}

const designed = fixture(design);

export const BLUEPRINT_PATHS: readonly Path[] = [
  { name: 'Design a blueprint', input, via: { REST: (site) => () => design(site) } },
  {
    name: 'Read a blueprint',
    input,
    via: {
      REST: (site) =>
        designed(site).then(
          ({ id }) =>
            () =>
              site.client.blueprints.get(id),
        ),
    },
  },
  {
    name: 'Export a blueprint',
    input,
    via: {
      async REST(site) {
        const { id } = await designed(site);
        return async () => (await site.client.blueprints.download(id)).blob();
      },
      async CLI(site) {
        const { id } = await designed(site);
        return () => site.cli('export', id, '--out', site.path('blueprint.json'));
      },
    },
  },
];
