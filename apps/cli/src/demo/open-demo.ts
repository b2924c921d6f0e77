import { generateSandboxKeys, sandboxSettings, startSandbox, type SandboxKeys } from '@frontrow/sandbox';
import { freePort } from '@frontrow/servers';
import type { Configuration } from '../configuration/configuration';
import type { DataFolder } from '../installation/data-folder';
import { openInstallation, type OpenedInstallation } from '../installation/open-installation';
import type { Lifetime } from '../process/lifetime';
import { requireFreePort } from '../process/require-free-port';

export const SANDBOX_FILE = 'sandbox.json';

export interface SandboxPlace {
  keys: SandboxKeys;
  port: number;
}

export interface OpenedDemo extends OpenedInstallation {
  sandboxUrl: string;
}

/** An installation on loopback whose every outside service is the sandbox, whatever the configuration says. */
export async function openDemo(dir: string, given: Configuration, lifetime: Lifetime): Promise<OpenedDemo> {
  const configuration = { ...given, host: '127.0.0.1', publicUrl: undefined };
  const opened = await openInstallation({ dir, configuration, kind: 'demo' }, lifetime);
  const { keys, port } = await placeSandbox(opened.folder);
  const sandbox = await startSandbox({ keys, port, dir: opened.folder.path('sandbox') });
  lifetime.defer(() => sandbox.close());

  const installation = {
    ...opened.installation,
    ...sandboxSettings(keys, sandbox.url),
    smsInboxUrl: `${sandbox.url}/sms`,
  };
  return { ...opened, installation, sandboxUrl: sandbox.url };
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
