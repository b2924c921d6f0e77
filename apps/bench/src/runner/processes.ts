import { readFileSync, writeFileSync } from 'node:fs';
import type { Arena } from './arena';

const MS_A_TICK = 10;

/** Every process of the installation, by name. */
async function processIds({ copies, mysql, redis, rocketmq }: Arena): Promise<[string, number][]> {
  const parts = [...copies, mysql, redis, ...(rocketmq ? [rocketmq] : [])];
  return Promise.all(parts.map(async (part): Promise<[string, number]> => [part.name, (await part.start()).pid]));
}

/** User and system time so far. Like `memoryMb`, it needs Linux. */
export function cpuMs(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

/** Resident memory: `VmRSS` now, or `VmHWM` at its peak. */
export function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** Adds up the CPU time of each process while measured work runs, and not while it is being prepared. */
export class CpuMeter {
  private readonly spentMs = new Map<string, number>();

  constructor(private readonly arena: Arena) {}

  async during<T>(work: () => Promise<T>): Promise<T> {
    const processes: [string, number][] = [...(await processIds(this.arena)), ['load and sandbox', process.pid]];
    const add = (sign: number): void => {
      for (const [name, pid] of processes) this.spentMs.set(name, (this.spentMs.get(name) ?? 0) + sign * cpuMs(pid));
    };
    add(-1);
    return work().finally(() => add(1));
  }

  msPer(count: number): Record<string, number> {
    return Object.fromEntries([...this.spentMs].map(([name, ms]) => [name, ms / count]));
  }
}

export async function memoryByProcess(arena: Arena, field: 'VmRSS' | 'VmHWM'): Promise<Record<string, number>> {
  return Object.fromEntries((await processIds(arena)).map(([name, pid]) => [name, memoryMb(pid, field)]));
}

/** The most that the apps' processes each held while `work` ran, added up. */
export async function peakMbDuring<T>(arena: Arena, work: () => Promise<T>): Promise<{ result: T; peakMb: number }> {
  const pids = await Promise.all(arena.copies.map(async (copy) => (await copy.start()).pid));
  // This has Linux forget a process's peak so far.
  for (const pid of pids) writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const result = await work();
  return { result, peakMb: pids.reduce((sum, pid) => sum + memoryMb(pid, 'VmHWM'), 0) };
}

export function total(byProcess: Record<string, number>): number {
  return Object.values(byProcess).reduce((sum, each) => sum + each, 0);
}
