import { readdirSync, readFileSync } from 'node:fs';

// /proc counts in USER_HZ, which is 100 whatever the kernel's own tick.
const MS_PER_TICK = 10;

interface ProcessTime {
  pid: number;
  parent: number;
  ticks: number;
  /** Of its children that have exited. */
  childTicks: number;
}

function parseStat(stat: string): ProcessTime {
  // The second field is a name in brackets, which may hold spaces. proc(5) numbers fields from 1.
  const rest = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const field = (number: number): number => Number(rest[number - 3]);
  return {
    pid: Number.parseInt(stat),
    parent: field(4),
    ticks: field(14) + field(15),
    childTicks: field(16) + field(17),
  };
}

function readProcess(pid: string): ProcessTime[] {
  try {
    return [parseStat(readFileSync(`/proc/${pid}/stat`, 'utf8'))];
  } catch {
    // It has exited since /proc was listed.
    return [];
  }
}

function ticksBelow(root: ProcessTime, all: readonly ProcessTime[]): number {
  const children = all.filter(({ parent }) => parent === root.pid);
  return children.reduce(
    (sum, child) => sum + child.ticks + ticksBelow(child, all),
    root.childTicks,
  );
}

/** CPU time used so far by a process, and by all its descendants, alive or not. Linux only. */
export function cpuMsOf(pid: number): { own: number; descendants: number } {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const all = pids.flatMap(readProcess);
  const root = all.find((candidate) => candidate.pid === pid);
  if (!root) throw new Error(`The server (process ${pid}) is not running`);
  return { own: root.ticks * MS_PER_TICK, descendants: ticksBelow(root, all) * MS_PER_TICK };
}

export function serverCpuMs(pid: number): number {
  const { own, descendants } = cpuMsOf(pid);
  return own + descendants;
}
