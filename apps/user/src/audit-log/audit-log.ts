import { readPage, type Page } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import { enrolStaff, type AuditEntry, type AuditQuery, type AuditRecord } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { firstIdAt, Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';

interface EntryRow {
  action: string;
  record: string;
  sealedName: string | null;
  keyName: string | null;
}

const actions = new Map(
  [...publicRoutes, { ...enrolStaff, name: 'addStaff' }].map(({ method, path, name }) => [`${method} ${path}`, name]),
);

/** No route changes or removes an entry, and none is pruned. */
@Injectable()
export class AuditLog {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  file(records: AuditRecord[]): Promise<undefined> {
    const entries = records.map((record) => {
      const { id, kind, actorId, route, outcome } = record;
      return [id, kind, actorId, actions.get(route) ?? route, outcome, JSON.stringify(record)];
    });
    const subjects = records.flatMap(({ id, subjects }) => subjects.map((subject) => [subject.id, id]));
    return this.database.transaction(async (tx) => {
      // A very slow request is filed first as unknown, and then again as done.
      await tx.run(
        `INSERT INTO audit_entry VALUES ? ON DUPLICATE KEY UPDATE
           record = IF(outcome = 'done', record, VALUES(record)), outcome = IF(outcome = 'done', outcome, VALUES(outcome))`,
        [entries],
      );
      if (subjects.length > 0) await tx.run('INSERT IGNORE INTO audit_subject VALUES ?', [subjects]);
      return undefined;
    });
  }

  search(query: AuditQuery): Promise<Page<AuditEntry>> {
    const { actorId, subjectId, action, kind, from, until, after } = query;
    // Ids begin with their time, so each index also serves the order and the dates.
    const filters = Object.entries({
      'entry.actorId = ?': actorId,
      'entry.id IN (SELECT entryId FROM audit_subject WHERE subjectId = ?)': subjectId,
      'entry.action = ?': action,
      'entry.kind = ?': kind,
      'entry.id >= ?': from && firstIdAt(new Date(from)),
      'entry.id < ?': until && firstIdAt(new Date(until)),
      '? > entry.id': after,
    }).filter(([, value]) => value);

    const read = async (take: number): Promise<AuditEntry[]> => {
      const rows = await this.database.rows<EntryRow>(
        `SELECT entry.action, entry.record, staff.sealedName, api_key.name AS keyName
         FROM audit_entry entry
         LEFT JOIN staff ON staff.id = entry.actorId
         LEFT JOIN api_key ON api_key.id = entry.actorId
         WHERE ${filters.map(([condition]) => condition).join(' AND ') || 'TRUE'}
         ORDER BY entry.id DESC LIMIT ?`,
        [...filters.map(([, value]) => value), take],
      );
      return rows.map(({ action, record, sealedName, keyName }) => ({
        ...(JSON.parse(record) as AuditRecord),
        action,
        actorName: sealedName ? this.keyring.open(sealedName) : keyName,
      }));
    };
    return readPage(query, read, ({ id }) => id);
  }
}
