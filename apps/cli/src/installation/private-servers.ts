import { FolderInUse, lockFolder, startMysql, startRedis, waitUntil } from '@frontrow/servers';
import type { Configuration } from '../configuration/configuration';
import type { Lifetime } from '../process/lifetime';
import type { DataFolder } from './data-folder';

export const RUNNING_FILE = 'running.json';
const START_WAIT_MS = 180_000;

export interface ServerUrls {
  /** Missing when each app's own URL is configured instead. */
  mysqlUrl?: string;
  redisUrl: string;
}

/** Locks the folder, or says who has it. */
export function lockOrFindOwner(folder: DataFolder, lifetime: Lifetime): FolderInUse | undefined {
  try {
    const lock = lockFolder(folder.dir);
    lifetime.defer(() => lock.release());
    return undefined;
  } catch (error) {
    if (error instanceof FolderInUse) return error;
    throw error;
  }
}

/** Starts those that the configuration does not give by URL. The folder must be locked. */
export async function startServers(folder: DataFolder, given: Configuration, lifetime: Lifetime): Promise<ServerUrls> {
  const redisUrl = given.redisUrl ?? (await lifetime.keep(startRedis({ dir: folder.path('redis') }))).url;
  if (given.mysqlUrl || given.databaseUrls) return { mysqlUrl: given.mysqlUrl, redisUrl };
  return { mysqlUrl: (await lifetime.keep(startMysql({ dir: folder.path('mysql') }))).url, redisUrl };
}

/** Lets commands in other processes use this one's servers. */
export function shareServers(folder: DataFolder, urls: ServerUrls): void {
  folder.write(RUNNING_FILE, { pid: process.pid, urls });
}

/** Waits for an owner that is still starting. */
export async function sharedServers(folder: DataFolder, owner: FolderInUse): Promise<ServerUrls> {
  let urls: ServerUrls | undefined;
  await waitUntil(() => {
    const running = folder.read<{ pid: number; urls: ServerUrls }>(RUNNING_FILE);
    if (running?.pid === owner.pid) urls = running.urls;
    return urls !== undefined;
  }, START_WAIT_MS);
  if (!urls) throw owner;
  return urls;
}
