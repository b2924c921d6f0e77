import { Id, Int, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { ShowTerms } from './show-setup';

const route = routesOf('match');

const DAY_MINUTES = 24 * 60;
export const showSpans = ['day', 'match'] as const;

export class TemplateInput extends ShowTerms {
  @Text({ min: 1, max: 100, pattern: /\S/ }) name!: string;
  @Id() planId!: string;
  @OneOf(showSpans, { doc: 'What one ticket admits to.' }) span!: (typeof showSpans)[number];
  @Int({ max: DAY_MINUTES, doc: 'Before the first match starts.' }) doorsMinutes!: number;
  @Int({ min: 1, max: DAY_MINUTES, doc: 'After the last match starts.' }) endsMinutes!: number;
}

export class ShowTemplate extends TemplateInput {
  @Id() id!: string;
}

export const listTemplates = route({
  method: 'GET',
  path: '/api/admin/show-templates',
  summary: 'List show templates, newest first',
  access: ['operator'],
  query: PageQuery,
  reply: pageOf(ShowTemplate),
});

export const createTemplate = route({
  method: 'POST',
  path: '/api/admin/show-templates',
  summary: 'Create a show template',
  access: ['operator'],
  idempotent: true,
  body: TemplateInput,
  reply: ShowTemplate,
});

export const changeTemplate = route({
  method: 'PUT',
  path: '/api/admin/show-templates/:templateId',
  summary: 'Change a show template. Shows that were made from it stay as they are',
  access: ['operator'],
  body: TemplateInput,
  reply: ShowTemplate,
});

export const deleteTemplate = route({
  method: 'DELETE',
  path: '/api/admin/show-templates/:templateId',
  summary: 'Delete a show template',
  access: ['operator'],
});
