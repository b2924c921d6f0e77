import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { AuditLog } from './audit-log';
import { AuditLogController } from './audit-log.controller';

const tables = migration('AuditLog', 1, [
  `CREATE TABLE IF NOT EXISTS audit_entry (
    id CHAR(24) PRIMARY KEY,
    kind VARCHAR(12) NOT NULL,
    actorId VARCHAR(64) NOT NULL,
    action VARCHAR(200) NOT NULL,
    outcome VARCHAR(12) NOT NULL,
    record TEXT NOT NULL,
    KEY (kind, id),
    KEY (actorId, id),
    KEY (action, id)
  )`,
  `CREATE TABLE IF NOT EXISTS audit_subject (
    subjectId VARCHAR(64) NOT NULL,
    entryId CHAR(24) NOT NULL,
    PRIMARY KEY (subjectId, entryId)
  )`,
]);

export const auditLog: Feature = { controllers: [AuditLogController], providers: [AuditLog], migrations: [tables] };
