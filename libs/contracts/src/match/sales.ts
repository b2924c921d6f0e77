import { Flag, Id, Instant, Int, Nested, OneOf } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';
import { MOST_PRESALES, Presale, PresaleInput } from './presales';
import { MOST_SEATS_PER_ACCOUNT, ShowHeading } from './shows';
import { catalogueReaders } from './tournaments';

const route = routesOf('match');

export const MOST_SHOWS_AT_ONCE = 200;
export const saleStatuses = ['draft', 'published', 'paused'] as const;
export type SaleStatus = (typeof saleStatuses)[number];

export const showInAnotherSale = refusal('SHOW_IN_ANOTHER_SALE', 409, 'A show can be in only one sale at a time.');
export const notADraft = refusal('NOT_A_DRAFT', 409, 'This can only be done to a draft.');
export const stillADraft = refusal('STILL_A_DRAFT', 409, 'Publish it first.');

export class SaleWindow {
  @Instant() opensAt!: string;
  @Instant({ doc: 'A show that ends sooner stops selling then.' }) closesAt!: string;
  @Int({ min: 1, max: MOST_SEATS_PER_ACCOUNT, doc: 'For each show.' }) maxPerAccount!: number;
  @Flag({ optional: true, doc: 'Whether fans queue. Left out, it stays as it is: off in a new sale.' })
  waitingRoom?: boolean;
}

export class SaleInput extends SaleWindow {
  @Nested(Words) name!: Words;
  @Id({ list: { min: 1, max: MOST_SHOWS_AT_ONCE } }) showIds!: string[];
  @Nested(PresaleInput, { optional: true, list: { max: MOST_PRESALES }, doc: 'Left out, they stay as they are.' })
  presales?: PresaleInput[];
}

export class Sale extends SaleWindow {
  @Id() id!: string;
  @Nested(Words) name!: Words;
  @OneOf(saleStatuses) status!: SaleStatus;
  @Nested(ShowHeading, { list: true, doc: 'Soonest first.' }) shows!: ShowHeading[];
  @Nested(Presale, { list: true, doc: 'Soonest first.' }) presales!: Presale[];
}

export const listSales = route({
  method: 'GET',
  path: '/api/admin/sales',
  summary: 'List sales, newest first',
  access: catalogueReaders,
  query: PageQuery,
  reply: pageOf(Sale),
});

export const readSale = route({
  method: 'GET',
  path: '/api/admin/sales/:saleId',
  summary: 'Read a sale',
  access: catalogueReaders,
  reply: Sale,
});

export const createSale = route({
  method: 'POST',
  path: '/api/admin/sales',
  summary: 'Draft a sale of one or more shows',
  access: ['operator'],
  idempotent: true,
  body: SaleInput,
  reply: Sale,
});

export const changeSale = route({
  method: 'PUT',
  path: '/api/admin/sales/:saleId',
  summary: 'Change a sale. Once it is published, only published shows can join it',
  access: ['operator'],
  body: SaleInput,
  reply: Sale,
});

export const deleteSale = route({
  method: 'DELETE',
  path: '/api/admin/sales/:saleId',
  summary: 'Delete a draft sale. Its shows stay',
  access: ['operator'],
});

export const pauseSale = route({
  method: 'POST',
  path: '/api/admin/sales/:saleId/pause',
  summary: 'Stop new holds in a sale',
  access: ['operator'],
  reply: Sale,
});

export const resumeSale = route({
  method: 'POST',
  path: '/api/admin/sales/:saleId/resume',
  summary: 'Resume a paused sale',
  access: ['operator'],
  reply: Sale,
});
