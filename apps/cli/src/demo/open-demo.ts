import { sandboxSettings } from '@frontrow/sandbox';
import type { Configuration } from '../configuration/configuration';
import { openInstallation, type OpenedInstallation } from '../installation/open-installation';
import type { Lifetime } from '../process/lifetime';
import { openSandbox } from './open-sandbox';

export interface OpenedDemo extends OpenedInstallation {
  sandboxUrl: string;
}

/** An installation on loopback whose every outside service is the sandbox, whatever the configuration says. */
export async function openDemo(dir: string, given: Configuration, lifetime: Lifetime): Promise<OpenedDemo> {
  const configuration = { ...given, host: '127.0.0.1', publicUrl: undefined };
  const opened = await openInstallation({ dir, configuration, kind: 'demo' }, lifetime);
  const { keys, url } = await openSandbox(opened.folder, lifetime);
  const installation = { ...opened.installation, ...sandboxSettings(keys, url), smsInboxUrl: `${url}/sms` };
  return { ...opened, installation, sandboxUrl: url };
}
