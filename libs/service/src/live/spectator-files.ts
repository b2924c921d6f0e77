import { exec } from 'node:child_process';
import { promisify } from 'node:util';

/** The rest is kept for buyers, payment callbacks and the databases. */
const SPECTATORS_SHARE = 0.8;
const LEAST_KEPT = 512;

/** How many of this process's open files spectators may take between them. */
export async function filesForSpectators(): Promise<number> {
  // Node raises its own limit at start-up and has no call that reads it, but a child inherits it.
  const { stdout } = await promisify(exec)('ulimit -n');
  const limit = Number(stdout.replace('unlimited', 'Infinity'));
  return Math.floor(Math.max(0, Math.min(limit * SPECTATORS_SHARE, limit - LEAST_KEPT)));
}
