import { Database, openDataSource } from '@frontrow/database';
import { AppDefinition, type Feature } from '../app-definition';
import { AuditTrail, auditTrailTable } from '../audit/audit-trail';
import { ServiceConfig } from '../config';
import { Idempotency, idempotencyTable } from './idempotency';

async function connect(app: AppDefinition, { databaseUrl }: ServiceConfig): Promise<Database> {
  if (!databaseUrl) throw new Error(`${app.name} needs a database URL.`);
  const dataSource = await openDataSource(databaseUrl, app.schema);
  if (await dataSource.showMigrations()) {
    await dataSource.destroy();
    throw new Error(`The schema of ${app.name} is out of date. Run: frontrow migrate`);
  }
  return new Database(dataSource);
}

/** Gives an app its own MySQL schema. */
export const storage: Feature = {
  providers: [
    { provide: Database, inject: [AppDefinition, ServiceConfig], useFactory: connect },
    AuditTrail,
    Idempotency,
  ],
  migrations: [auditTrailTable, idempotencyTable],
};
