import {
  generateSandboxKeys,
  sandboxSettings,
  startSandbox,
  type SandboxKeys,
  type SandboxSettings,
} from '@frontrow/sandbox';
import { freePort } from '@frontrow/servers';
import type { DataFolder } from '../installation/data-folder';
import type { Lifetime } from '../process/lifetime';
import { requireFreePort } from '../process/require-free-port';

export const SANDBOX_FILE = 'sandbox.json';

export interface SandboxPlace {
  keys: SandboxKeys;
  port: number;
}

/** A sandbox that keeps its keys and books in the data folder. */
export async function openSandbox(folder: DataFolder, lifetime: Lifetime): Promise<{ keys: SandboxKeys; url: string }> {
  const { keys, port } = await placeSandbox(folder);
  const sandbox = await startSandbox({ keys, port, dir: folder.path('sandbox') });
  lifetime.defer(() => sandbox.close());
  return { keys, url: sandbox.url };
}

/** For a command that visits a demo, whose sandbox runs in the demo's own process. */
export function settingsOfSandbox(folder: DataFolder): SandboxSettings | undefined {
  const place = folder.read<SandboxPlace>(SANDBOX_FILE);
  return place && sandboxSettings(place.keys, `http://127.0.0.1:${place.port}`);
}

/** On the port that it had, if it can be, because unpaid orders hold links to it. */
async function placeSandbox(folder: DataFolder): Promise<SandboxPlace> {
  const last = folder.read<SandboxPlace>(SANDBOX_FILE);
  const isFree =
    last &&
    (await requireFreePort('127.0.0.1', last.port).then(
      () => true,
      () => false,
    ));
  if (isFree) return last;
  return folder.write(SANDBOX_FILE, { keys: last?.keys ?? generateSandboxKeys(), port: await freePort() });
}
