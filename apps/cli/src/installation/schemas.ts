import { domainApps, type DomainApp } from '@frontrow/contracts';
import { migrateSchema, provisionSchemas, schemaUrl } from '@frontrow/database';
import { apps } from './apps';
import type { Installation } from './installation';

export type SchemaPasswords = Record<DomainApp, string>;

/** Creates each app's schema and account if they are missing, and returns the URLs that the apps connect with. */
export async function provision(
  administratorUrl: string,
  namespace: string,
  passwords: SchemaPasswords,
): Promise<Installation['databaseUrls']> {
  const accounts = domainApps.map((app) => ({ app, name: `${namespace}_${app}`, password: passwords[app] }));
  await provisionSchemas(administratorUrl, accounts);
  return Object.fromEntries(accounts.map((account) => [account.app, schemaUrl(administratorUrl, account)]));
}

/** Returns the migrations that ran, as "app: name". */
export async function migrate(databaseUrls: Installation['databaseUrls']): Promise<string[]> {
  const ran = await Promise.all(
    apps.map(async ({ name, schema }) => {
      const url = databaseUrls[name as DomainApp];
      return url ? (await migrateSchema(url, schema)).map((migration) => `${name}: ${migration}`) : [];
    }),
  );
  return ran.flat();
}
