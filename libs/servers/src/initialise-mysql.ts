import { existsSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findFile } from './programs.cjs';
import { runTool } from './run-tool';
import type { ServerFolder } from './server-folder';

export const DATA_FOLDER = 'data';
const DRAFT_PREFIX = 'unfinished-';
const FAILURE = 'MySQL could not create its data folder';

/** Builds the data folder under another name and renames it, so that one which exists is whole. */
export async function initialiseMysql(folder: ServerFolder, binary: string): Promise<void> {
  if (existsSync(folder.path(DATA_FOLDER))) return;
  for (const name of readdirSync(folder.dir).filter((name) => name.startsWith(DRAFT_PREFIX))) {
    rmSync(folder.path(name), { recursive: true, force: true, maxRetries: 10 });
  }

  const draft = mkdtempSync(folder.path(DRAFT_PREFIX));
  const args = ['--no-defaults', `--datadir=${draft}`, '--tmpdir=.'];
  const version = await runTool('MySQL did not start', binary, ['--no-defaults', '--version'], draft);
  if (version.includes('MariaDB')) {
    await runTool(FAILURE, mariadbInstaller(binary), [...args, '--skip-test-db', '--skip-name-resolve'], draft);
  } else {
    await runTool(FAILURE, binary, [...args, '--initialize-insecure'], draft);
  }
  renameSync(draft, folder.path(DATA_FOLDER));
}

function mariadbInstaller(binary: string): string {
  const root = dirname(dirname(realpathSync(binary)));
  const installer = findFile(['mariadb-install-db'], [join(root, 'bin'), join(root, 'scripts')]);
  if (!installer) throw new Error(`${FAILURE}: mariadb-install-db is not in ${join(root, 'bin')}`);
  return installer;
}
