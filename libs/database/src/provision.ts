import { createConnection } from 'mysql2/promise';

export interface SchemaAccount {
  /** Of the schema and of its account. */
  name: string;
  password: string;
}

/** Creates schemas, each with an account that can reach no other. Safe to repeat. */
export async function provisionSchemas(administratorUrl: string, accounts: SchemaAccount[]): Promise<void> {
  const connection = await createConnection(administratorUrl);
  try {
    for (const { name, password } of accounts) {
      await connection.query('CREATE DATABASE IF NOT EXISTS ?? CHARACTER SET utf8mb4 COLLATE utf8mb4_bin', [name]);
      await connection.query("CREATE USER IF NOT EXISTS ?@'%' IDENTIFIED BY ?", [name, password]);
      await connection.query("ALTER USER ?@'%' IDENTIFIED BY ?", [name, password]);
      // In a grant, a bare underscore is a wildcard.
      await connection.query("GRANT ALL ON ??.* TO ?@'%'", [name.replaceAll('_', '\\_'), name]);
    }
  } finally {
    await connection.end();
  }
}

export function schemaUrl(serverUrl: string, { name, password }: SchemaAccount): string {
  return Object.assign(new URL(serverUrl), { username: name, password, pathname: `/${name}` }).href;
}
