import { Flag, Id, Nested, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';
import { MOST_SHOWS_AT_ONCE, Sale } from './sales';
import { catalogueReaders } from './tournaments';

const route = routesOf('match');

/** Its `subjects` are the codes of the findings that block. */
export const notReady = refusal('NOT_READY', 409, 'Something that fans need is missing.');

export class ChecklistFinding {
  @Text() code!: string;
  @Flag({ doc: 'Otherwise it is only a warning.' }) blocks!: boolean;
  @Nested(Words) message!: Words;
}

export class ShowChecklist {
  @Id() showId!: string;
  @Nested(Words) title!: Words;
  @Nested(ChecklistFinding, { list: true }) findings!: ChecklistFinding[];
}

export class PublishingChecklist {
  @Flag({ doc: 'Nothing blocks.' }) ready!: boolean;
  @Nested(ShowChecklist, { list: true }) shows!: ShowChecklist[];
}

export class ShowSelection {
  @Id({ list: { min: 1, max: MOST_SHOWS_AT_ONCE } }) showIds!: string[];
}

export const checkShows = route({
  method: 'GET',
  path: '/api/admin/checklist',
  summary: 'Say what shows lack before they can be published',
  access: catalogueReaders,
  query: ShowSelection,
  reply: PublishingChecklist,
});

export const publishShows = route({
  method: 'POST',
  path: '/api/admin/shows/publish',
  summary: 'Put shows in the schedule, all or none. They sell once their sale is published too',
  access: ['operator'],
  body: ShowSelection,
});

export const publishSale = route({
  method: 'POST',
  path: '/api/admin/sales/:saleId/publish',
  summary: 'Publish a sale with all its shows',
  access: ['operator'],
  reply: Sale,
});
