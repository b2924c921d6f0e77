import { scanMethods, verdicts } from '@frontrow/ticket-code';
import { Flag, Id, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Place } from './lines';
import { Passage } from './scans';

const route = routesOf('ticket');
const doorStaff = ['operator', 'support', 'gate'] as const;

export const scanOutcomes = [...verdicts, 'undone'] as const;
export const entryMethods = [...scanMethods, 'supervisor'] as const;
export const conflictKinds = ['double_entry', 'void_admitted'] as const;

export class GateCount {
  @Text({ nullable: true, doc: 'Null for doors that serve every seat.' }) gate!: string | null;
  @Int({ doc: 'Came in here, and are inside now.' }) inside!: number;
  @Int({ doc: 'Left here, and have not come back.' }) exited!: number;
}

export class Attendance {
  @Int({ doc: 'Not counting void ones.' }) tickets!: number;
  @Int() inside!: number;
  @Int() exited!: number;
  @Int() conflicts!: number;
  @Nested(GateCount, { list: true }) gates!: GateCount[];
}

export const readAttendance = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/attendance',
  summary: 'Count who is inside, by gate',
  access: doorStaff,
  reply: Attendance,
});

export class LoggedScan extends Passage {
  @Text() cursor!: string;
  @OneOf(scanOutcomes) outcome!: (typeof scanOutcomes)[number];
  @OneOf(entryMethods) method!: (typeof entryMethods)[number];
  @Flag() offline!: boolean;
  @Text({ nullable: true, doc: 'The name of the device or of the member of staff.' }) scanner!: string | null;
  @Text({ nullable: true, doc: "A supervisor's." }) reason!: string | null;
  @Flag({ doc: "Whether it is its ticket's latest passage, which a supervisor can undo." }) latest!: boolean;
  @Id({ optional: true }) ticketId?: string;
  @Nested(Place, { optional: true }) place?: Place;
  @Text({ optional: true }) maskedName?: string;
  @OneOf(conflictKinds, { nullable: true }) conflict!: (typeof conflictKinds)[number] | null;
  @Nested(Passage, { optional: true, doc: 'The entry that a double entry repeats.' }) earlier?: Passage;
}

export class ScanLogQuery extends PageQuery {
  @Flag({ optional: true }) conflictsOnly?: boolean;
}

export const listScans = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/scans',
  summary: "List a show's scans, the last to arrive first",
  access: doorStaff,
  query: ScanLogQuery,
  reply: pageOf(LoggedScan),
});
