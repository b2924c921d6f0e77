import { Nested, Text } from '../fields';
import { routesOf } from '../route';
import { Prose, Words } from '../words';

const route = routesOf('user');

export class Organiser {
  @Nested(Words) name!: Words;
  @Text({ nullable: true, max: 300, pattern: /^\/[\w-][\w./-]*$/, doc: 'The path of an uploaded image.' })
  logoUrl!: string | null;
  @Nested(Prose) terms!: Prose;
  @Text({ nullable: true, min: 1, max: 60 }) icpNumber!: string | null;
}

export class Site extends Organiser {
  @Text({ nullable: true, doc: 'Where sign-in codes can be read. Only the demo has one.' }) smsInboxUrl!: string | null;
}

export const readSite = route({
  method: 'GET',
  path: '/api/site',
  summary: 'Read who runs this site',
  access: 'anyone',
  reply: Site,
});

export const changeOrganiser = route({
  method: 'PUT',
  path: '/api/admin/organiser',
  summary: "Change the organiser's name, logo, terms and ICP number",
  access: ['operator'],
  body: Organiser,
  reply: Organiser,
});
