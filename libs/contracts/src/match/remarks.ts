import { Id, Instant, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { languages, type Language } from '../words';

const route = routesOf('match');

export const commentsOff = refusal('COMMENTS_OFF', 403, 'Bullet comments are switched off.');
export const commentBlocked = refusal('COMMENT_BLOCKED', 422, 'The comment has a blocked word.');
export const fanMuted = refusal('MUTED', 403, 'You have been muted for a day.');

export class CommentaryInput {
  @OneOf(languages) language!: Language;
  @Text({ min: 1, max: 300, pattern: /\S/ }) text!: string;
}

export class CommentaryLine extends CommentaryInput {
  @Id() id!: string;
  @Instant() createdAt!: string;
}

export const addCommentary = route({
  method: 'POST',
  path: '/api/admin/matches/:matchId/commentary',
  summary: 'Add a line of commentary',
  access: ['operator'],
  idempotent: true,
  body: CommentaryInput,
  reply: CommentaryLine,
});

export const withdrawCommentary = route({
  method: 'DELETE',
  path: '/api/admin/matches/:matchId/commentary/:lineId',
  summary: 'Take a line of commentary off every screen',
  access: ['operator'],
});

export class CommentInput {
  @Text({ min: 1, max: 50, pattern: /\S/ }) text!: string;
}

export class Comment extends CommentInput {
  @Id() id!: string;
}

export const sendComment = route({
  method: 'POST',
  path: '/api/matches/:matchId/comments',
  summary: 'Send a bullet comment',
  access: 'fan',
  body: CommentInput,
  reply: Comment,
});

export class Mute {
  @Id() accountId!: string;
  @Text({ doc: 'The comment that led to it.' }) text!: string;
  @Instant() endsAt!: string;
}

export class Moderation {
  @Nested(Comment, { list: true, doc: 'The last 100, newest first.' }) comments!: Comment[];
  @Nested(Mute, { list: true, doc: 'The last 100, from any match.' }) mutes!: Mute[];
}

export const readModeration = route({
  method: 'GET',
  path: '/api/admin/matches/:matchId/comments',
  summary: "Read a match's bullet comments, and who is muted",
  access: ['operator'],
  reply: Moderation,
});

export const withdrawComment = route({
  method: 'DELETE',
  path: '/api/admin/matches/:matchId/comments/:commentId',
  summary: 'Take a bullet comment off every screen',
  access: ['operator'],
});

export const muteAuthor = route({
  method: 'POST',
  path: '/api/admin/matches/:matchId/comments/:commentId/mute',
  summary: 'Take a bullet comment down, and mute its author for a day',
  access: ['operator'],
});

export const unmuteFan = route({
  method: 'DELETE',
  path: '/api/admin/mutes/:accountId',
  summary: 'Let a muted fan comment again',
  access: ['operator'],
});
