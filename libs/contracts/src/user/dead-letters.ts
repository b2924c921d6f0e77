import { DeadLetterChoice, DeadLetterPage, DeadLettersReplayed } from '../messaging';
import { PageQuery } from '../page';
import { routesOf } from '../route';

const route = routesOf('user');

export const listDeadLetters = route({
  method: 'GET',
  path: '/api/admin/apps/:app/dead-letters',
  summary: 'List the messages that an app gave up on',
  access: ['operator'],
  query: PageQuery,
  reply: DeadLetterPage,
});

export const replayDeadLetters = route({
  method: 'POST',
  path: '/api/admin/apps/:app/dead-letters/replays',
  summary: "Try an app's dead letters again",
  access: ['operator'],
  body: DeadLetterChoice,
  reply: DeadLettersReplayed,
});
