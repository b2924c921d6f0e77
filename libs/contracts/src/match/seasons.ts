import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';

const route = routesOf('match');

export const MOST_SCHEDULE_BYTES = 5 * 2 ** 20;
export const MOST_SCHEDULE_ROWS = 1000;

/** `subjects` holds the reader's code for the cause. */
export const scheduleUnreadable = refusal('SCHEDULE_UNREADABLE', 422, 'The file cannot be read as a schedule.');
export const scheduleHasErrors = refusal('SCHEDULE_HAS_ERRORS', 422, 'Some rows are wrong, so nothing was imported.');

export const rowOutcomes = ['new', 'known', 'differs'] as const;
export const scheduleFaults = ['TIME', 'TEAM_MISSING', 'TEAM_UNKNOWN', 'TEAM_TWICE', 'BEST_OF', 'TOO_LONG'] as const;

export class ScheduledMatch {
  @Int({ doc: 'As the spreadsheet numbers it.' }) row!: number;
  @OneOf(rowOutcomes, { doc: 'One that differs has another time or line-up here, and is left as it is.' })
  outcome!: (typeof rowOutcomes)[number];
  @Nested(Words) stage!: Words;
  @Instant() startsAt!: string;
  @Int() bestOf!: number;
  @Nested(Words, { list: true }) sides!: Words[];
  @Flag({ doc: 'No show is made for it: it is over, or the plan has another show then.' }) withoutShow!: boolean;
}

export class ScheduledShow {
  @Nested(Words) title!: Words;
  @Instant() doorsAt!: string;
  @Instant() endsAt!: string;
  @Int({ list: true }) rows!: number[];
}

export class ScheduleError {
  @Int() row!: number;
  @OneOf(scheduleFaults) code!: (typeof scheduleFaults)[number];
  @Text({ doc: 'What the cell holds.' }) text!: string;
  @Text() message!: string;
}

export class ScheduleReport {
  @Text({ doc: "The venue's zone, in which the times were read." }) timeZone!: string;
  @Nested(ScheduledMatch, { list: true }) matches!: ScheduledMatch[];
  @Nested(ScheduledShow, { list: true, doc: 'The new drafts.' }) shows!: ScheduledShow[];
  @Nested(ScheduleError, { list: true }) errors!: ScheduleError[];
}

export class TemplateChoice {
  @Id() templateId!: string;
}

export const previewSchedule = route({
  method: 'POST',
  path: '/api/admin/tournaments/:tournamentId/schedule-preview',
  summary: 'See what a schedule in CSV or xlsx would add. Nothing is saved',
  access: ['operator'],
  audit: 'none',
  query: TemplateChoice,
  body: 'bytes',
  maxBodyBytes: MOST_SCHEDULE_BYTES,
  reply: ScheduleReport,
});

export const importSchedule = route({
  method: 'POST',
  path: '/api/admin/tournaments/:tournamentId/schedule',
  summary: "Add a schedule's new matches and draft their shows, all or nothing",
  access: ['operator'],
  idempotent: true,
  query: TemplateChoice,
  body: 'bytes',
  maxBodyBytes: MOST_SCHEDULE_BYTES,
  reply: ScheduleReport,
});
