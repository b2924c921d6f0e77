import { Flag, Id, Instant, Int, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Prose, Words } from '../words';

const route = routesOf('notify');

export class Notice {
  @Id() id!: string;
  @Text() kind!: string;
  @Nested(Words) title!: Words;
  @Nested(Prose) body!: Prose;
  @Text({ nullable: true, doc: 'A path on the site.' }) link!: string | null;
  @Flag() read!: boolean;
  @Instant() createdAt!: string;
}

export const listNotices = route({
  method: 'GET',
  path: '/api/inbox',
  summary: 'List my notices, newest first',
  access: 'fan',
  query: PageQuery,
  reply: pageOf(Notice),
});

export class Unread {
  @Int({ max: 100, doc: 'Counting stops at 100.' }) count!: number;
}

export const countUnreadNotices = route({
  method: 'GET',
  path: '/api/inbox/unread',
  summary: 'Count my unread notices',
  access: 'fan',
  reply: Unread,
});

export class NoticesSeen {
  @Id({ doc: 'The newest notice that was shown. Any that came later stay unread.' }) upTo!: string;
}

export const markNoticesRead = route({
  method: 'POST',
  path: '/api/inbox/read',
  summary: 'Mark my notices as read',
  access: 'fan',
  body: NoticesSeen,
});
