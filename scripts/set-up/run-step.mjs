import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs one step of the set-up, with all its output on standard error. Resolves to whether it succeeded. */
export async function runStep(title, file, args, env) {
  console.error(`\n==> ${title}`);
  const child = spawn(file, args, { cwd: root, env, stdio: ['inherit', process.stderr, process.stderr] });
  let stoppedBy;
  const forward = (signal) => child.kill((stoppedBy = signal));
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit');
  for (const signal of STOP_SIGNALS) process.off(signal, forward);
  if (stoppedBy) process.kill(process.pid, stoppedBy);
  return code === 0;
}
