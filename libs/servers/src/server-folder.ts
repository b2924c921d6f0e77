import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The owner-only folder that holds one server's settings, password, log and data. */
export class ServerFolder {
  readonly dir: string;
  /** Goes on the server's command line, where it tells this folder's server from every other process. */
  readonly tag: string;

  constructor(dir: string) {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    this.dir = realpathSync(dir);
    this.tag = `frontrow-${createHash('sha256').update(this.dir).digest('hex').slice(0, 20)}`;
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  read(name: string): string | undefined {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : undefined;
  }

  /** A crash leaves the old text or the new, never a part. */
  write(name: string, text: string): void {
    const draft = this.path(`${name}.new`);
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    renameSync(draft, this.path(name));
  }

  /** Generated at the first call. */
  password(): string {
    const known = this.read('password')?.trim();
    if (known) return known;
    const password = randomBytes(24).toString('hex');
    this.write('password', password);
    return password;
  }
}
