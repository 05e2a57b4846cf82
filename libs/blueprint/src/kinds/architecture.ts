import { agents } from '../agents/agents.js';
import { entityLines, relationLines, roleLines, sections, system } from '../agents/describe.js';
import { checkBehaviour, checkSkeleton, checkTopology } from '../checks/architecture.js';
import { Behaviour, Skeleton, Topology } from '../contracts/architecture.js';
import type { Choices } from '../contracts/basics.js';
import type { Design } from '../parts/design.js';
import { kind } from './kind.js';
import { needsOf } from './research.js';

const choicesIn = (design: Design): Choices => ({
  entities: design.ids('entity'),
  roles: design.ids('role'),
});

export const skeleton = kind({
  name: 'skeleton',
  stage: 'architecture',
  contract: Skeleton,
  agent: agents.skeleton,
  isPatched: true,
  plan: (design) => [design.get('requirement'), design.get('domain')?.records],
  reads: () => ['requirement', 'domain'],
  ask: (design) => ({
    material: sections({
      ...needsOf(design),
      'Records that such work keeps': design.get('domain')?.records.map(({ name }) => name),
    }),
    size: 700,
  }),
  check: checkSkeleton,
});

export const topology = kind({
  name: 'topology',
  stage: 'architecture',
  contract: Topology,
  agent: agents.topology,
  isPatched: true,
  plan: (design) => design.ids('entity').sort(),
  reads: () => ['skeleton', 'domain'],
  ask: (design) => ({
    material: sections({
      System: system(design),
      'Known of the work': design.get('domain')?.relationships,
      Entities: entityLines(design),
    }),
    choices: choicesIn(design),
    size: 50 + 70 * design.plannedEntities.size,
  }),
  check: checkTopology,
});

export const behaviour = kind({
  name: 'behaviour',
  stage: 'architecture',
  contract: Behaviour,
  agent: agents.behaviour,
  isPatched: true,
  plan: (design) => [
    design.ids('entity').sort(),
    design.ids('role').sort(),
    design.get('requirement')?.needs,
  ],
  reads: () => ['requirement', 'skeleton', 'topology'],
  ask: (design) => ({
    material: sections({
      System: system(design),
      Needs: design.get('requirement')?.needs,
      Roles: roleLines(design),
      Entities: entityLines(design),
      Relations: relationLines(design),
    }),
    choices: choicesIn(design),
    size: 100 + 200 * design.plannedEntities.size,
  }),
  check: checkBehaviour,
});
