import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { waitUntil } from './wait-until';

const STOP_TIMEOUT_MS = 60_000;

export interface RunningProcess {
  pid: number;
  isRunning(): boolean;
}

/** Empty for a process that has ended. */
function commandLine(pid: number): string {
  try {
    return process.platform === 'linux'
      ? readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
      : execFileSync('ps', ['-ww', '-o', 'command=', '-p', String(pid)], { encoding: 'utf8' });
  } catch {
    return '';
  }
}

function candidatePids(word: string): number[] {
  if (process.platform === 'linux') return readdirSync('/proc').map(Number).filter(Boolean);
  const lines = execFileSync('ps', ['-xww', '-o', 'pid=,command='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(word)).map((line) => parseInt(line));
}

/** Searches command lines rather than trusting a pid file: pids are reused, and a parent can die before writing one. */
export function findProcess(word: string): RunningProcess | undefined {
  const hasWord = (pid: number): boolean => commandLine(pid).split(/\s/).includes(word);
  const pid = candidatePids(word).find(hasWord);
  return pid === undefined ? undefined : { pid, isRunning: () => hasWord(pid) };
}

export async function stopProcess(running: RunningProcess): Promise<void> {
  // SIGCONT lets a frozen server hear the SIGTERM.
  for (const signals of [['SIGTERM', 'SIGCONT'], ['SIGKILL']]) {
    try {
      for (const signal of signals) if (running.isRunning()) process.kill(running.pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    if (await waitUntil(() => !running.isRunning(), STOP_TIMEOUT_MS)) return;
  }
  throw new Error(`Process ${running.pid} did not stop`);
}
