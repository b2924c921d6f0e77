import { addMasterKey } from '@frontrow/secrets';
import { lockFolder } from '@frontrow/servers';
import { readConfiguration } from '../configuration/read-configuration';
import { DataFolder, noInstallation, SECRETS_FILE } from '../installation/data-folder';

/** Only while stopped: running apps could not open what a command had sealed with the new key. */
export function rotateKeys(dir: string): void {
  if (readConfiguration(dir).masterKeys) {
    throw new Error('The master keys come from the configuration, so add the new one there');
  }
  const folder = new DataFolder(dir);
  if (!folder.secrets()) throw noInstallation(folder.dir);
  const lock = lockFolder(folder.dir);
  try {
    const secrets = folder.secrets();
    if (!secrets) throw noInstallation(folder.dir);
    const { masterKeys } = folder.write(SECRETS_FILE, { ...secrets, masterKeys: addMasterKey(secrets.masterKeys) });
    console.log(`Key ${masterKeys.current} is now current. Take a new backup, since older ones lack it.`);
  } finally {
    lock.release();
  }
}
