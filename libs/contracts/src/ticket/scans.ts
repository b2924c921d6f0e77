import { verdicts, type Verdict } from '@frontrow/ticket-code';
import { Instant, Nested, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { Place } from './lines';

const route = routesOf('ticket');

export class ScanRequest {
  @Text({ min: 1, max: 1000 }) code!: string;
  @Text({ optional: true, min: 1, max: 100, doc: 'Left out at a door that serves every seat.' }) gate?: string;
}

export class Passage {
  @Instant() at!: string;
  @Text({ nullable: true }) gate!: string | null;
}

export class ScanResult {
  @OneOf(verdicts) verdict!: Verdict;
  @Nested(Place, { optional: true }) place?: Place;
  @Text({ optional: true }) maskedName?: string;
  @Nested(Passage, { optional: true, doc: 'When and where a used ticket went in.' }) lastPassage?: Passage;
}

export const scanTicket = route({
  method: 'POST',
  path: '/api/gate/shows/:showId/scans',
  summary: 'Judge a ticket at the gate, and record its entry',
  access: ['gate', 'operator'],
  idempotent: true,
  audit: 'none',
  body: ScanRequest,
  reply: ScanResult,
});
