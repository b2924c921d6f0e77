import { Id, Int, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import type { RouteSpec } from '../route';
import { Message } from './outbox';

export class DeadLetter {
  @Nested(Message) message!: Message;
  @Text() handler!: string;
  @Int() attempts!: number;
  @Text() lastError!: string;
}

export const DeadLetterPage = pageOf(DeadLetter);

export class DeadLetterChoice {
  @Id({ optional: true, doc: "One message. Without it, all of the app's dead letters." }) messageId?: string;
}

export class DeadLettersReplayed {
  @Int({ doc: 'How many will be tried again.' }) count!: number;
}

/** Every consumer serves these two, so they name no app. */
export const listOwnDeadLetters = {
  method: 'GET',
  path: '/internal/dead-letters',
  summary: 'List the messages that this app gave up on',
  access: 'service',
  query: PageQuery,
  reply: DeadLetterPage,
} as const satisfies RouteSpec;

export const replayOwnDeadLetters = {
  method: 'POST',
  path: '/internal/dead-letters/replays',
  summary: 'Try dead letters again',
  access: 'service',
  body: DeadLetterChoice,
  reply: DeadLettersReplayed,
} as const satisfies RouteSpec;
