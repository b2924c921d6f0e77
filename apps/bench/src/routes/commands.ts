import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { servedApps } from '@frontrow/cli/cluster/load-app';
import { addDays, dayOf } from '@frontrow/payment/beijing-days';
import { freePort } from '@frontrow/servers';
import { FRONTROW, type Arena } from '../runner/arena';
import { memoryMb } from '../runner/processes';
import type { Costs } from './costs';
import type { Uploads } from './uploads';

const SAMPLE_EVERY_MS = 20;
const READY = /is (ready at|listening on)/;

interface Command {
  args?: string[];
  /** For one that runs until it is stopped. It is timed until it is ready, and stopped after this. */
  whileUp?: () => Promise<unknown>;
}

/** Runs every `frontrow` command. A command's memory is that of its own process. */
export async function timeCommands(arena: Arena, dir: string, uploads: Uploads, costs: Costs): Promise<void> {
  const time = (name: string, command: Command = {}): Promise<void> => timeCommand(name, command, costs);
  const on = (folder: string, ...args: string[]): Command => ({ args: [...args, '--data', folder] });
  const start = async (name: string, folder: string): Promise<void> =>
    time(name, { ...on(folder, '--port', String(await freePort())), whileUp: async () => undefined });
  const write = (name: string, content: Buffer | string): Promise<string> =>
    writeFile(join(dir, name), content).then(() => join(dir, name));
  const data = arena.folder.dir;
  const [backup, restored, rehearsal] = [join(dir, 'backup'), join(dir, 'restored'), join(dir, 'rehearsal')];
  await mkdir(dir);

  for (const name of ['configuration', 'openapi']) await time(name);
  for (const name of ['plan', 'statement', 'guests'] as const) {
    await time(`${name} check`, { args: [await write(name, uploads[name])] });
  }
  arena.folder.write('config.json', { publicUrl: arena.url, sms: arena.installation.sms });
  for (const name of ['topics', 'migrate', 'doctor', 'audit']) await time(name, on(data));
  // Its pass across the services is the audit over again. Yesterday's statements are not out until the morning.
  await time('reconcile', on(data, '--statements-only', '--date', addDays(dayOf(new Date()), -2)));
  await time('staff add', on(data, `staff-${Date.now()}`, '--role', 'support'));

  const { publicUrl, masterKeys, redisUrl, databaseUrls } = arena.installation;
  const peers = Object.fromEntries(servedApps.flatMap((app) => (app === 'gateway' ? [] : [[app, [arena.url]]])));
  await write('config.json', JSON.stringify({ publicUrl, masterKeys, redisUrl, databaseUrls, peers }));
  await start('serve ticket', dir);

  await time('backup', on(data, backup));
  await time('restore', on(restored, backup));
  await time('keys rotate', on(restored));
  await start('demo', restored);
  // `up` refuses a demo's data, so it starts on a new folder. `demo` starts the same box.
  await time('sandbox', { ...on(rehearsal), whileUp: () => start('up', rehearsal) });
  await rm(dir, { recursive: true });
}

async function timeCommand(name: string, { args = [], whileUp }: Command, costs: Costs): Promise<void> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, [FRONTROW, ...name.split(' '), ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = (): boolean => child.kill();
  process.once('exit', stop);
  let [output, peakMb] = ['', 0];
  const sampler = setInterval(() => (peakMb = memoryMb(child.pid ?? 0, 'VmHWM') || peakMb), SAMPLE_EVERY_MS);
  child.once('exit', () => clearInterval(sampler));
  const ended = once(child, 'close').then(([code]) => code === 0 && !whileUp);
  const ready = new Promise<boolean>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output = (output + String(chunk)).slice(-4000);
        if (whileUp && READY.test(output)) resolve(true);
      });
    }
  });
  try {
    if (!(await Promise.race([ended, ready]))) throw new Error(`frontrow ${name} failed:\n${output}`);
    costs.add(`frontrow ${name}`, performance.now() - startedAt, peakMb);
    await whileUp?.();
  } finally {
    stop();
    await ended;
    process.off('exit', stop);
  }
}
