import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync, writeFileSync } from 'node:fs';
import { ServerFolder } from './server-folder';

const O_EXLOCK = 0x20; // From macOS's fcntl.h; Node does not export it.

export interface FolderLock {
  release(): void;
}

export class FolderInUse extends Error {
  constructor(
    dir: string,
    readonly pid: number,
  ) {
    super(`The data folder ${dir} is in use by process ${pid}. Stop that one first`);
  }
}

/** Keeps other installations out of a data folder. The kernel holds the lock, so it ends with this process. */
export function lockFolder(dir: string): FolderLock {
  const folder = new ServerFolder(dir);
  const fd = openLocked(folder.path('lock'));
  if (fd === undefined) throw new FolderInUse(folder.dir, Number(folder.read('lock')));
  writeFileSync(folder.path('lock'), String(process.pid));
  let held = true;
  return {
    release() {
      if (held) closeSync(fd);
      held = false;
    },
  };
}

function openLocked(path: string): number | undefined {
  const flags = constants.O_CREAT | constants.O_RDWR;
  if (process.platform === 'darwin') {
    try {
      return openSync(path, flags | O_EXLOCK | constants.O_NONBLOCK, 0o600);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
      throw error;
    }
  }
  // The lock belongs to the open file, which flock shares with us, so it stays after flock has ended.
  const fd = openSync(path, flags, 0o600);
  const { status, error, stderr } = spawnSync('flock', ['-n', '3'], { stdio: ['ignore', 'ignore', 'pipe', fd] });
  if (status === 0) return fd;
  closeSync(fd);
  if (status === 1) return undefined;
  throw new Error(`Could not lock ${path}: ${error?.message ?? String(stderr).trim()}`);
}
