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
}

interface WrkSummary {
  seconds: number;
  p99Ms: number;
  ranOut: boolean;
  statuses: Record<string, number>;
}

export const CONNECTIONS = 200;

/** Correct answers a second, measured by wrk on loopback. */
export async function applyLoad(load: Load): Promise<Sample & Pick<WrkSummary, 'statuses'>> {
  const { port, requests, seconds, correct, loop, connections = CONNECTIONS, retryAfterMs = 0 } = load;
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-load-'));
  try {
    await writeFile(join(dir, 'replay.lua'), replayScript);
    await writeFile(join(dir, 'requests'), requests.map(toWire).join('\0'));
    const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '10s', '-s', 'replay.lua'];
    const args = [...flags, `http://127.0.0.1:${port}`, '--', 'requests', loop ? 'loop' : 'once', String(retryAfterMs)];
    const { stdout } = await promisify(execFile)(requireProgram('wrk'), args, { cwd: dir });
    const summary = JSON.parse(stdout.slice(stdout.lastIndexOf('{"seconds"'))) as WrkSummary;
    if (summary.ranOut) throw new Error(`${requests.length} requests did not last ${seconds} s. Seed more.`);
    const answered = correct.reduce((sum, status) => sum + (summary.statuses[status] ?? 0), 0);
    return { value: answered / summary.seconds, p99Ms: summary.p99Ms, statuses: summary.statuses };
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
