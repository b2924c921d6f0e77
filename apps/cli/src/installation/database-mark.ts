import { Keyring, type MasterKeys } from '@frontrow/secrets';
import type { Connection, RowDataPacket } from 'mysql2/promise';
import { requireKind, type DataKind } from './data-folder';
import { isMissing, schemaOf, withConnection } from './connect';

// In the user app's schema, because an app's account is all that a cluster is sure to have.
export const MARK_TABLE = 'installation';
const PURPOSE = 'installation-mark';

/** Says whose a database is, so that neither a demo nor a folder with other keys can write to it. */
export class DatabaseMark {
  private readonly keyring: Keyring;

  constructor(
    private readonly userUrl: string,
    private readonly kind: DataKind,
    masterKeys: MasterKeys,
  ) {
    this.keyring = new Keyring(masterKeys);
  }

  /** Returns whether there is a mark. An administrator can look before the app's account exists. */
  async check(administratorUrl?: string): Promise<boolean> {
    const schema = schemaOf(this.userUrl);
    const mark = await withConnection(administratorUrl ?? this.userUrl, (connection) => read(connection, schema));
    if (!mark) return false;
    requireKind(`The database ${schema}`, mark.kind as DataKind, this.kind);
    if (this.keyring.hashes(PURPOSE, mark.kind as string).includes(mark.keyProof as string)) return true;
    throw new Error(`The database ${schema} was set up with other master keys. Use its own data folder or keys`);
  }

  async write(): Promise<void> {
    await withConnection(this.userUrl, async (connection) => {
      await connection.query(
        `CREATE TABLE IF NOT EXISTS ${MARK_TABLE}
           (id TINYINT PRIMARY KEY, kind VARCHAR(8) NOT NULL, keyProof CHAR(32) NOT NULL)`,
      );
      const proof = this.keyring.hash(PURPOSE, this.kind);
      await connection.query(`INSERT IGNORE INTO ${MARK_TABLE} VALUES (1, ?, ?)`, [this.kind, proof]);
    });
  }
}

async function read(connection: Connection, schema: string): Promise<RowDataPacket | undefined> {
  try {
    return (await connection.query<RowDataPacket[]>('SELECT * FROM ??.??', [schema, MARK_TABLE]))[0][0];
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}
