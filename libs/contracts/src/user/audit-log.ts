import { Id, Instant, Json, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';

const route = routesOf('user');

const kinds = ['change', 'unmasking'] as const;
const actorKinds = ['staff', 'key', 'service'] as const;
const outcomes = ['done', 'unknown'] as const;

export class AuditSubject {
  @Text({ doc: 'Such as venueId.' }) kind!: string;
  @Text({ max: 64 }) id!: string;
}

export class AuditRecord {
  @Id() id!: string;
  @Instant() at!: string;
  @OneOf(kinds) kind!: (typeof kinds)[number];
  @OneOf(outcomes, { doc: 'Unknown when the request failed or was cut off, and may have had its effect.' })
  outcome!: (typeof outcomes)[number];

  @OneOf(actorKinds) actorKind!: (typeof actorKinds)[number];
  @Text({ max: 64 }) actorId!: string;
  @Text({ doc: 'The method and the path as it is declared.' }) route!: string;
  @Text() summary!: string;
  @Nested(AuditSubject, { list: true }) subjects!: AuditSubject[];
  @Json({ doc: "The request's numbers, switches, choices and times. Never its text." }) facts!: object;
  @Text() traceId!: string;
}

export class AuditRecords {
  @Nested(AuditRecord, { list: { min: 1, max: 500 } }) records!: AuditRecord[];
}

export const fileAuditRecords = route({
  method: 'POST',
  path: '/internal/audit-log',
  summary: "Add an app's records to the audit log. Repeats are harmless",
  access: 'service',
  body: AuditRecords,
  maxBodyBytes: 5_000_000,
});

export class AuditEntry extends AuditRecord {
  @Text({ doc: "The operation's id in this document." }) action!: string;
  @Text({ nullable: true }) actorName!: string | null;
}

export class AuditQuery extends PageQuery {
  @Id({ optional: true }) actorId?: string;
  @Text({ optional: true, max: 64 }) subjectId?: string;
  @Text({ optional: true, max: 100 }) action?: string;
  @OneOf(kinds, { optional: true }) kind?: (typeof kinds)[number];
  @Instant({ optional: true }) from?: string;
  @Instant({ optional: true, doc: 'Exclusive.' }) until?: string;
}

export const searchAuditLog = route({
  method: 'GET',
  path: '/api/admin/audit-log',
  summary: 'Search the audit log, newest first',
  access: ['administrator'],
  query: AuditQuery,
  reply: pageOf(AuditEntry),
});
