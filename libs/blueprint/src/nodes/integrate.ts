import { madeFrom, publication, required } from '#tasks';
import { machinesOf } from '../checks/workflows.js';
import { toJson } from '../exports/json.js';
import { compile as compileDesign } from '../package/compile.js';
import { verify as verifyPackage } from '../package/verify.js';
import { actionKeys, keyOf } from '../parts/design.js';
import { designOf, revisionsAt } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import type { Node } from './node.js';

const by = 'compiler';

export const assemble: Node = async (run) => {
  const design = designOf(run.task);
  const content = machinesOf(design.entities, design.actions.values());
  const keys = [
    ...design.ids('entity').map((id) => keyOf('entity', id)),
    ...actionKeys(design.all('action')),
  ];
  run.save({ slot: slots.machines, content, by, from: revisionsAt(run.task, keys) });
  return { 'state machines': content.length };
};

export const compile: Node = async (run) => {
  const content = compileDesign(designOf(run.task));
  const from = revisionsAt(
    run.task,
    content.sources.map(({ key }) => key),
  );
  run.save({ slot: slots.package, content, by, from });
  return { nodes: content.nodes.length, edges: content.edges.length };
};

export const verify: Node = async (run) => {
  const built = required(run.task, slots.package);
  const content = verifyPackage(built.content);
  run.save({ slot: slots.verification, content, by, from: madeFrom(built) });
  return { 'journeys walked': content.walks.length, findings: content.findings.length };
};

/** Only an approval sends these bytes anywhere. */
export const render: Node = async (run) => {
  const built = required(run.task, slots.package);
  const renditions = [{ channel: 'file', format: 'json' as const, parts: [toJson(built.content)] }];
  run.save({ slot: publication, content: { renditions }, by, from: madeFrom(built) });
  return {};
};
