import type { NewTask, Task } from '#sdk';
import { blueprintTask, scriptFor } from '../../support/blueprints/script.js';
import { systemOf } from '../../support/blueprints/systems.js';
import { designSystem, saveExport } from './actions.js';
import { ensure, fixture, type Path, type Site } from './site.js';

const ENTITIES = 10;
const input = `${ENTITIES} entities`;

/** Does `work` while the stand-in answers with a system of the site's size. */
async function scripted<Result>(
  site: Site,
  work: (request: NewTask) => Promise<Result>,
): Promise<Result> {
  const system = systemOf(ENTITIES * site.scale);
  site.world.model.script(...scriptFor(system));
  return work(blueprintTask(system)).finally(() => site.world.model.script());
}

async function design(site: Site): Promise<Task> {
  const task = await scripted(site, (request) => site.run(request));
  ensure(task.approval?.kind === 'publish', 'a design with no findings');
  return task;
}

const designByCommand = (site: Site): Promise<void> =>
  scripted(site, ({ brief }) => site.write(brief, '--target=blueprint'));

const designed = fixture(design);

export const BLUEPRINT_PATHS: readonly Path[] = [
  {
    name: 'Design a blueprint',
    input,
    via: {
      REST: (site) => () => design(site),
      MCP: (site) => () => scripted(site, (request) => site.runByMcp(request)),
      CLI: (site) => () => designByCommand(site),
      UI: (site) =>
        site.onScreen('/systems/new', (page) =>
          scripted(site, ({ brief }) => designSystem(page, brief)),
        ),
    },
  },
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
      UI: async (site) =>
        site.screen(`/systems/${(await designed(site)).id}/diagrams`, 'main [role=group] a'),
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
      UI: async (site) =>
        site.onScreen(`/systems/${(await designed(site)).id}`, (page) =>
          saveExport(page, /^JSON,/),
        ),
    },
  },
];
