import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { requireProgram } from '@frontrow/servers';
import type { Sample } from './compare';
import replayScript from './replay.lua';

export interface Request {
  path: string;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: object;
}

export interface Load {
  port: number;
  requests: Request[];
  seconds: number;
  /** The statuses that are a right answer. Nothing else counts. */
  correct: number[];
  /** For requests that may be sent again. Otherwise running out of them is an error. */
  loop?: boolean;
  connections?: number;
  /** How long a client waits after a 503. */
  retryAfterMs?: number;
  /** Ends the load as soon as its answers hold this many seats. Not getting there in time is an error. */
  untilSeats?: number;
}

interface WrkSummary {
  seconds: number;
  p99Ms: number;
  ranOut: boolean;
  statuses: Record<string, number>;
}

export const CONNECTIONS = 200;

/** Correct answers a second, measured by wrk on loopback. */
export async function applyLoad(load: Load): Promise<Sample & Pick<WrkSummary, 'statuses' | 'seconds'>> {
  const { port, requests, seconds, correct, loop, untilSeats, connections = CONNECTIONS, retryAfterMs = 0 } = load;
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-load-'));
  try {
    await writeFile(join(dir, 'replay.lua'), replayScript);
    await writeFile(join(dir, 'requests'), requests.map(toWire).join('\0'));
    const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '10s', '-s', 'replay.lua'];
    const scriptArgs = ['requests', loop ? 'loop' : 'once', String(retryAfterMs), String(untilSeats ?? '')];
    const args = [...flags, `http://127.0.0.1:${port}`, '--', ...scriptArgs];
    const running = promisify(execFile)(requireProgram('wrk'), args, { cwd: dir });
    // wrk sleeps out its whole duration unless it is interrupted.
    running.child.stdout?.on('data', (text: string) => text.includes('sold out') && running.child.kill('SIGINT'));
    const { stdout } = await running;
    const summary = JSON.parse(stdout.slice(stdout.lastIndexOf('{"seconds"'))) as WrkSummary;
    if (untilSeats && !stdout.includes('sold out')) {
      throw new Error(`Fewer than ${untilSeats} seats were held. Answers: ${JSON.stringify(summary.statuses)}`);
    }
    if (summary.ranOut) throw new Error(`${requests.length} requests did not last ${seconds} s. Seed more.`);
    const answered = correct.reduce((sum, status) => sum + (summary.statuses[status] ?? 0), 0);
    return {
      value: answered / summary.seconds,
      p99Ms: summary.p99Ms,
      statuses: summary.statuses,
      seconds: summary.seconds,
    };
  } finally {
    await rm(dir, { recursive: true });
  }
}

function toWire({ path, headers, body }: Request): string {
  const json = body ? JSON.stringify(body) : '';
  const content = body && { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) };
  const lines = Object.entries({ host: 'localhost', ...headers, ...content }).map(
    ([name, value]) => `${name}: ${value}`,
  );
  return [`${body ? 'POST' : 'GET'} ${path} HTTP/1.1`, ...lines, '', json].join('\r\n');
}
