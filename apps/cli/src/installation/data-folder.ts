import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { domainApps } from '@frontrow/contracts';
import { generateMasterKeys, type MasterKeys } from '@frontrow/secrets';
import { ServerFolder } from '@frontrow/servers';
import { causeOf } from '../process/exit';
import type { SchemaPasswords } from './schemas';

export type DataKind = 'demo' | 'real';

export const SECRETS_FILE = 'secrets.json';
const FORMAT = 1;

export interface Secrets {
  format: number;
  kind: DataKind;
  masterKeys: MasterKeys;
  schemaPasswords: SchemaPasswords;
}

/** The files of one installation. Nothing is created before the first write, and only the owner can read it. */
export class DataFolder {
  readonly dir: string;

  constructor(dir: string) {
    this.dir = resolve(dir);
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  read<T>(name: string): T | undefined {
    if (!existsSync(this.path(name))) return undefined;
    try {
      return JSON.parse(readFileSync(this.path(name), 'utf8')) as T;
    } catch (error) {
      const cause = error instanceof SyntaxError ? 'it is damaged' : causeOf(error);
      throw new Error(`Cannot read ${this.path(name)}: ${cause}`, { cause: error });
    }
  }

  write<T>(name: string, value: T): T {
    new ServerFolder(this.dir).write(name, `${JSON.stringify(value, null, 2)}\n`);
    return value;
  }

  /** Undefined before the first start. */
  secrets(): Secrets | undefined {
    const secrets = this.read<Secrets>(SECRETS_FILE);
    if (secrets && secrets.format > FORMAT) throw newerRelease(this.dir);
    return secrets;
  }

  generateSecrets(kind: DataKind): Secrets {
    if (existsSync(this.path('mysql'))) {
      throw new Error(`${this.dir} has a database but no ${SECRETS_FILE}, without which it cannot be read`);
    }
    const passwords = domainApps.map((app) => [app, `Fr-${randomBytes(24).toString('hex')}`]);
    const schemaPasswords = Object.fromEntries(passwords) as SchemaPasswords;
    return this.write(SECRETS_FILE, { format: FORMAT, kind, masterKeys: generateMasterKeys(), schemaPasswords });
  }
}

export function requireKind(place: string, found: DataKind, wanted: DataKind): void {
  if (found === wanted) return;
  throw new Error(`${place} holds ${found} data, which only \`frontrow ${found === 'demo' ? 'demo' : 'up'}\` opens`);
}

export function newerRelease(place: string): Error {
  return new Error(`${place} was written by a newer release of Frontrow. Upgrade to open it`);
}

export function noInstallation(dir: string): Error {
  return new Error(`${dir} holds no installation. Name one with --data (the demo's is data/demo)`);
}
