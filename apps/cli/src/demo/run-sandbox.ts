import { sandboxSettings } from '@frontrow/sandbox';
import { CONFIG_FILE } from '../configuration/read-configuration';
import { DataFolder, requireKind } from '../installation/data-folder';
import { runUntilStopped } from '../process/lifetime';
import { openSandbox, SANDBOX_FILE } from './open-sandbox';

/** Never for a folder that was set up without the sandbox: there, pretend money would buy real seats. */
export async function runSandbox(dir: string): Promise<void> {
  const folder = new DataFolder(dir);
  const secrets = folder.secrets();
  if (secrets) requireKind(folder.dir, secrets.kind, 'real');
  if (!folder.read(SANDBOX_FILE) && (secrets ?? folder.read(CONFIG_FILE))) {
    throw new Error(`${folder.dir} is already set up. Rehearse in a new folder, named with --data`);
  }

  await runUntilStopped(async (lifetime) => {
    const { keys, url } = await openSandbox(folder, lifetime);
    const stored = folder.read<object>(CONFIG_FILE);
    folder.write(CONFIG_FILE, { publicUrl: 'http://127.0.0.1:3000', ...stored, ...sandboxSettings(keys, url) });
    console.log(`The sandbox is ready at ${url}, and shows sign-in codes at ${url}/sms`);
    console.log(`In another terminal, run: frontrow up --data ${folder.dir}`);
  });
}
