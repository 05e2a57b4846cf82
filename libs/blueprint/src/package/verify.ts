import { Report, type Finding } from '../checks/finding.js';
import { idsOf } from '../contracts/attributes.js';
import { specsOf, type Package } from '../contracts/package.js';
import { dryRun, type Walk } from '../interpreter/dry-run.js';
import { keyOf } from '../parts/design.js';
import { hashOf } from './compile.js';

export interface Verification {
  /** Of the package that was verified. */
  readonly hash: string;
  readonly findings: readonly Finding[];
  readonly walks: readonly Walk[];
  /** The actions that no walk completed. Nothing shows that they can ever succeed. */
  readonly unproven: readonly string[];
}

export function checkPackage(built: Package): Finding[] {
  const report = new Report('package');
  const ids = new Set<string>();
  report.distinct('package.duplicate_node', '/nodes', idsOf(built.nodes), ids);
  for (const [at, { from, to }] of built.edges.entries()) {
    const missing = [from, to].find((end) => !ids.has(end));
    if (missing)
      report.add('package.dangling_edge', `/edges/${at}`, `There is no node ${missing}.`);
  }
  if (hashOf(built) !== built.hash) {
    report.add('package.hash_mismatch', '/hash', 'The package has changed since it was compiled.');
  }
  return report.findings;
}

export function verify(built: Package): Verification {
  const findings = checkPackage(built);
  const walks = findings.length > 0 ? [] : dryRun(built);
  const counts = new Map<string, number>();
  for (const { role, journey, steps, blocked } of walks) {
    const at = counts.get(role) ?? 0;
    counts.set(role, at + 1);
    if (blocked === null) continue;
    findings.push({
      code: 'role.journey_blocked',
      key: keyOf('role', role),
      path: `/journeys/${at}/steps/${steps.length}`,
      message: `${journey} stops at this step. ${blocked} Reorder the steps, add those that lead up to it, or remove it.`,
    });
  }
  const completed = new Set(
    walks.flatMap(({ steps, prepared }) => [...prepared, ...steps.map(({ action }) => action)]),
  );
  const unproven = idsOf(specsOf(built, 'action')).filter((id) => !completed.has(id));
  return { hash: built.hash, findings, walks, unproven };
}
