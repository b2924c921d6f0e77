import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import type { ServerFolder } from './server-folder';
import { waitUntil } from './wait-until';

export const LOOPBACK = '127.0.0.1';

// Below the range that outgoing connections draw from, so that none takes the port of a server while it restarts.
const FIRST_PORT = 12_000;
const LAST_PORT = 32_000;
const MAX_TRIES = 100;
// A server that was just killed holds its port until its last thread is gone.
const RELEASE_WAIT_MS = 3_000;

const handedOut = new Set<number>();

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer((socket) => socket.destroy());
    probe.once('error', () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}

async function areFree(port: number, offsets: number[]): Promise<boolean> {
  return (await Promise.all(offsets.map((offset) => isFree(port + offset)))).every(Boolean);
}

/** A loopback port that nothing listens on, and that this process has not been given before. */
export async function freePort(offsets = [0]): Promise<number> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if (offsets.some((offset) => handedOut.has(port + offset))) continue;
    for (const offset of offsets) handedOut.add(port + offset);
    if (await areFree(port, offsets)) return port;
  }
  throw new Error(`Found no free port on ${LOOPBACK} between ${FIRST_PORT} and ${LAST_PORT}`);
}

/** The port that the folder's server was last started on. */
export function recordedPort(folder: ServerFolder, name = 'server'): number {
  return Number(folder.read(`${name}.port`));
}

interface PortChoice {
  wanted?: number;
  /** For a server with several listeners. */
  name?: string;
  /** For a server that derives other ports from this one. */
  offsets?: number[];
}

/** Records the wanted port, or else the folder's last one if that is still free, or else a new one. */
export async function choosePort(folder: ServerFolder, choice: PortChoice = {}): Promise<number> {
  const { wanted, name = 'server', offsets = [0] } = choice;
  const preferred = wanted ?? recordedPort(folder, name);
  const usable = preferred > 0 && (await waitUntil(() => areFree(preferred, offsets), RELEASE_WAIT_MS));
  if (wanted && !usable) throw new Error(`Port ${wanted} on ${LOOPBACK} is taken by another program`);
  const port = usable ? preferred : await freePort(offsets);
  folder.write(`${name}.port`, String(port));
  return port;
}
