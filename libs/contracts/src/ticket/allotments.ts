import { Id, Instant, Int, Nested, Text } from '../fields';
import { ShowSelection } from '../match/publishing';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

const MOST_SEATS = 200_000;
const maxBodyBytes = 2 * 2 ** 20;

export const overCapacity = refusal('OVER_CAPACITY', 409, "That would pass the show's permitted capacity.");
export const tooFewSeats = refusal('TOO_FEW_SEATS', 409, 'There are not that many seats to take.');

export class Wave {
  @Instant() releaseAt!: string;
  @Int() seats!: number;
}

export class Allotment {
  @Id() id!: string;
  @Text({ doc: 'Empty for the seats that were withheld to keep within the permitted capacity.' }) name!: string;
  @Int({ list: true }) blocked!: number[];
  @Int({ doc: 'Its seats that guests have.' }) issued!: number;
  @Nested(Wave, { list: true, doc: 'Soonest first.' }) waves!: Wave[];
}

export class AllotmentList {
  @Nested(Allotment, { list: true }) items!: Allotment[];
}

export class Blocking {
  @Text({ min: 1, max: 60, pattern: /\S/, doc: 'An allotment of this name is added to.' }) name!: string;
  @Int({ list: { min: 1, max: MOST_SEATS } }) seats!: number[];
  @Int({ optional: true, min: 1, doc: 'Any so many of `seats`, as in an unnumbered area.' }) quantity?: number;
}

export class Release {
  @Int({ optional: true, list: { min: 1, max: MOST_SEATS }, doc: 'By default, all its blocked seats.' })
  seats?: number[];
  @Int({ optional: true, min: 1, doc: 'Any so many of those that are in no wave yet.' }) quantity?: number;
  @Instant({ optional: true, doc: 'Makes a wave. Without it, they go on sale now.' }) releaseAt?: string;
}

export const listAllotments = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/allotments',
  summary: "List a show's allotments",
  access: ['operator', 'support'],
  reply: AllotmentList,
});

export const blockSeats = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/allotments',
  summary: 'Take seats off sale into a named allotment, all or none',
  access: ['operator'],
  idempotent: true,
  body: Blocking,
  maxBodyBytes,
  reply: Allotment,
});

export const releaseSeats = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/allotments/:allotmentId/releases',
  summary: 'Put blocked seats on sale, now or at a set time',
  access: ['operator'],
  idempotent: true,
  body: Release,
  maxBodyBytes,
});

export class WaveTime {
  @Instant() releaseAt!: string;
}

export const cancelWave = route({
  method: 'DELETE',
  path: '/api/admin/shows/:showId/allotments/:allotmentId/releases',
  summary: 'Cancel a wave. Its seats stay blocked',
  access: ['operator'],
  query: WaveTime,
});

export class AllottedCount {
  @Id() showId!: string;
  @Int() blocked!: number;
  @Int() issued!: number;
}

export class AllottedCounts {
  @Nested(AllottedCount, { list: true, doc: 'Without shows that have no allotment.' }) items!: AllottedCount[];
}

export const countAllotted = route({
  method: 'GET',
  path: '/internal/allotted-counts',
  summary: 'Count the seats that shows keep from public sale',
  access: 'service',
  query: ShowSelection,
  reply: AllottedCounts,
});
