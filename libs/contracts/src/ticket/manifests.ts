import { Flag, Id, Int, Nested, OneOf, Text } from '../fields';
import { admissionModes, ShowHeading, type Show } from '../match/shows';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Passage } from './scans';
import { ticketStatuses, type Ticket } from './tickets';

const route = routesOf('ticket');

export const showIsOver = refusal('SHOW_IS_OVER', 410, 'This show is over.');

export class IssuerKey {
  @Text() keyId!: string;
  @Text() publicKey!: string;
}

export class GateShow extends ShowHeading {
  @OneOf(admissionModes) admitBy!: Show['admitBy'];
  @Flag() reentry!: boolean;
  @Flag() cancelled!: boolean;
  @Text({ list: true }) gates!: string[];
  @Nested(IssuerKey, { list: true, doc: 'They check codes, and cannot make one.' }) issuers!: IssuerKey[];
  @Text({ nullable: true, doc: 'Hashes documents for this show alone. Null if it admits by code.' })
  documentKey!: string | null;
}

export class ManifestTicket {
  @Id() id!: string;
  @OneOf(ticketStatuses) status!: Ticket['status'];
  @Text() section!: string;
  @Text() row!: string;
  @Text() label!: string;
  @Text({ nullable: true }) gate!: string | null;
  @Text() maskedName!: string;
  @Int({ doc: 'Codes from share links up to this number are refused.' }) revokedShareNumber!: number;
  @Text({ optional: true }) documentHash?: string;
  @Nested(Passage, { optional: true }) lastPassage?: Passage;
}

export class ManifestQuery {
  @Text({ optional: true, max: 60, pattern: /^\d{1,13}\.[0-9a-z]*$/, doc: 'The `cursor` of the last answer.' })
  after?: string;
  @Int({ optional: true, min: 1, max: 2000 }) limit?: number;
}

export class Manifest {
  @Nested(GateShow) show!: GateShow;
  @Nested(ManifestTicket, { list: true, doc: 'Each replaces what was known of it.' }) tickets!: ManifestTicket[];
  @Text() cursor!: string;
  @Flag({ doc: 'Whether to ask again at once.' }) more!: boolean;
}

export const readManifest = route({
  method: 'GET',
  path: '/api/gate/shows/:showId/manifest',
  summary: "Download what it takes to judge a show's tickets offline, and then what has changed",
  access: 'scanner',
  query: ManifestQuery,
  reply: Manifest,
});
