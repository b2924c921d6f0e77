import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { ServerFolder } from '@frontrow/servers';
import { createConnection, type Connection } from 'mysql2/promise';
import { CONFIG_FILE, readConfiguration } from '../configuration/read-configuration';
import { DataFolder, SECRETS_FILE } from '../installation/data-folder';
import type { Installation } from '../installation/installation';
import { openInstallation } from '../installation/open-installation';
import { withLifetime, type Lifetime } from '../process/lifetime';
import { readBackup, type Heading, type Statement } from './backup-file';
import { DUMP_SESSION } from './dump-schemas';

/** These name servers that the original may still be using. */
const NOT_RESTORED = ['mysqlUrl', 'databaseUrls', 'redisUrl', 'rocketmqUrl'];

/** Builds the folder under another name and renames it, so that one which exists is whole. */
export async function restore(file: string, target: string): Promise<void> {
  const dir = resolve(target);
  if (existsSync(dir) && readdirSync(dir).length > 0) {
    throw new Error(`${dir} is not empty. Restore into a new folder, named with --data`);
  }
  const { heading, statements } = await readBackup(file);
  mkdirSync(dirname(dir), { recursive: true });
  const draft = new DataFolder(mkdtempSync(`${dir}.unfinished-`));
  try {
    writeFiles(draft, heading);
    const configuration = readConfiguration(draft.dir, {});
    await withLifetime((lifetime) =>
      openInstallation({ dir: draft.dir, configuration, load: (urls) => load(urls, statements, lifetime) }, lifetime),
    );
    renameSync(draft.dir, dir);
  } finally {
    rmSync(draft.dir, { recursive: true, force: true });
  }
  const start = heading.secrets.kind === 'demo' ? 'demo' : 'up';
  console.log(`Restored the data of ${heading.takenAt}. Start it with: frontrow ${start} --data ${dir}`);
}

function writeFiles(folder: DataFolder, { secrets, files }: Heading): void {
  folder.write(SECRETS_FILE, secrets);
  for (const [name, text] of Object.entries(files)) {
    if (!/^(\w+\/)?\w[^/]*$/.test(name)) throw new Error('The backup names a file outside the data folder');
    new ServerFolder(folder.path(dirname(name))).write(basename(name), text);
  }
  const stored = Object.entries(folder.read<object>(CONFIG_FILE) ?? {});
  folder.write(CONFIG_FILE, Object.fromEntries(stored.filter(([key]) => !NOT_RESTORED.includes(key))));
}

/** Each app's statements run under its own account, which reaches no other schema. */
async function load(
  urls: Installation['databaseUrls'],
  statements: AsyncIterable<Statement>,
  lifetime: Lifetime,
): Promise<void> {
  const connections = new Map<string, Connection>();
  for (const [app, uri] of Object.entries(urls)) {
    const connection = await createConnection({ uri, charset: 'utf8mb4_bin' });
    lifetime.defer(() => connection.destroy());
    await connection.query(DUMP_SESSION);
    connections.set(app, connection);
  }
  for await (const { app, sql } of statements) {
    lifetime.signal.throwIfAborted();
    const connection = connections.get(app);
    if (!connection) throw new Error(`The backup holds data of an unknown app, ${app}`);
    await connection.query(sql);
  }
}
