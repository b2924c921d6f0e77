import { existsSync, statSync } from 'node:fs';
import { Keyring } from '@frontrow/secrets';
import type { RowDataPacket } from 'mysql2/promise';
import { CONFIG_FILE } from '../configuration/read-configuration';
import { withConnection } from '../installation/connect';
import { SECRETS_FILE } from '../installation/data-folder';
import type { OpenedInstallation } from '../installation/open-installation';
import { failed, ok, type Verdict } from './verdict';

/** Opening the installation has already shown that the keys are the database's. */
export function checkKeys({ installation, folder }: OpenedInstallation): Verdict {
  const keyring = new Keyring(installation.masterKeys);
  for (const keyId of [keyring.currentId, ...keyring.ids]) keyring.key('doctor', keyId);
  const exposed = [SECRETS_FILE, CONFIG_FILE]
    .map((name) => folder.path(name))
    .filter((file) => existsSync(file) && statSync(file).mode & 0o077);
  if (exposed.length > 0) return failed(`Others may read secrets. Run: chmod 600 ${exposed.join(' ')}`);
  return ok(`The keys match the database, and ${keyring.currentId} is current.`);
}

/** Asks through each app's account, because the apps of a cluster may be on different servers. */
export async function checkDurability({ installation }: OpenedInstallation): Promise<Verdict> {
  const sql = 'SELECT @@innodb_flush_log_at_trx_commit AS flush, @@log_bin AS binlog, @@sync_binlog AS syncBinlog';
  for (const url of Object.values(installation.databaseUrls)) {
    const [[server]] = await withConnection(url, (connection) => connection.query<RowDataPacket[]>(sql));
    const risk = `A power cut at ${new URL(url).host} could lose paid orders.`;
    if (server?.flush !== 1) return failed(`${risk} Set innodb_flush_log_at_trx_commit to 1.`);
    if (server.binlog && server.syncBinlog !== 1) return failed(`${risk} Set sync_binlog to 1.`);
  }
  return ok('MySQL flushes at every commit.');
}
