import type { Words } from '@frontrow/contracts';
import { LONGEST_SERIES, MOST_SCHEDULE_BYTES, MOST_SCHEDULE_ROWS } from '@frontrow/contracts/match';
import type { MatchInput, ScheduleError, SlotInput, Team } from '@frontrow/contracts/match';
import { readInstant, readTable, SheetError, type TableRow } from '@frontrow/sheets';
import { UNDECIDED } from '../matches/describe-matches';
import { scheduleColumns, type ScheduleColumn } from './schedule-columns';

const limits = {
  maxBytes: MOST_SCHEDULE_BYTES,
  maxUnzippedBytes: 10 * MOST_SCHEDULE_BYTES,
  maxRows: MOST_SCHEDULE_ROWS,
};
const USUAL_STAGE: Words = { zh: '常规赛', en: 'Regular season' };
const USUAL_BEST_OF = '3';
const LONGEST_NAME = 100;
const undecided = /^(待定|tb[acd]|\?+)$/i;
const placeholder = /待定|胜者|败者|胜方|负方|第.+名|种子|\b(tb[acd]|winners?|losers?|seed)\b/i;

export interface ScheduleRow extends MatchInput {
  row: number;
}

export interface Schedule {
  rows: ScheduleRow[];
  errors: ScheduleError[];
}

/** Reports every fault of every row, so that one round of corrections is enough. An unreadable file is a `SheetError`. */
export async function readSchedule(file: Uint8Array, timeZone: string, teams: Team[]): Promise<Schedule> {
  const reader = new ScheduleReader(timeZone, teams);
  const required = ['time', 'teamA', 'teamB'] as const;
  for await (const batch of readTable(file, { columns: scheduleColumns, required, limits })) {
    for (const row of batch) reader.read(row);
  }
  const { rows, errors } = reader;
  if (rows.length + errors.length === 0)
    throw new SheetError('NO_MATCHES', { zh: '表头下面没有比赛。', en: 'No match stands below the header.' });
  return { rows: rows.sort((a, b) => a.startsAt.localeCompare(b.startsAt)), errors };
}

type Row = TableRow<ScheduleColumn>;

class ScheduleReader implements Schedule {
  readonly rows: ScheduleRow[] = [];
  readonly errors: ScheduleError[] = [];
  private readonly teamIds = new Map<string, Set<string>>();
  private readonly playing = new Map<string, number>();
  /** A merged cell is filled in its first row only. */
  private date = '';
  private stage = USUAL_STAGE;

  constructor(
    private readonly timeZone: string,
    teams: Team[],
  ) {
    for (const { id, name } of teams) {
      for (const key of [name.zh, name.en].map(fold))
        this.teamIds.set(key, (this.teamIds.get(key) ?? new Set<string>()).add(id));
    }
    for (const { id, shortName } of teams) this.teamIds.set(fold(shortName), new Set([id]));
  }

  read(row: Row): void {
    const names = [row.get('teamA'), row.get('teamB')].map(oneLine);
    if (repeatsHeader(row)) return;
    this.date = row.get('date') || this.date;
    this.stage = readStage(row) ?? this.stage;
    // A rest day, a heading or a footnote.
    if (!row.get('time') && !names.some(Boolean)) return;

    const errorsBefore = this.errors.length;
    const startsAt = this.readStart(row);
    const slots = names.map((name) => this.readSlot(row, name, startsAt));
    const bestOf = this.readBestOf(row);
    for (const text of new Set([this.stage.zh, this.stage.en, ...names])) {
      if (text.length > LONGEST_NAME) this.fault(row, 'TOO_LONG', text, `A name is over ${LONGEST_NAME} characters.`);
    }
    if (this.errors.length === errorsBefore)
      this.rows.push({ row: row.row, stage: this.stage, startsAt, bestOf, slots });
  }

  private readStart(row: Row): string {
    // In a workbook, a date alone comes with midnight, and a time alone with the day on which its calendar begins.
    const time = row.get('time').replace(/^(1899-12-3\d|1904-01-01) /, '');
    const text = /\d{4}/.test(time) ? time : `${this.date.replace(/[ T]0?0:00(:00)?$/, '')} ${time}`;
    const hasTimeOfDay = /\d\s*([:：时点]|[ap]m)/i.test(time);
    if (!hasTimeOfDay) {
      this.fault(row, 'TIME', text.trim(), `"${text.trim()}" has no time of day. Write it like 19:30.`);
      return '';
    }
    const start = readInstant(text, this.timeZone);
    if (start instanceof Date && /^2\d{3}-/.test(start.toISOString())) return start.toISOString();
    this.fault(row, 'TIME', text.trim(), start instanceof Date ? `The year of "${text}" is wrong.` : start.reason.en);
    return '';
  }

  private readSlot(row: Row, name: string, startsAt: string): SlotInput {
    const [teamId, namesake] = this.teamIds.get(fold(name)) ?? [];
    if (teamId && !namesake) {
      const firstRow = this.playing.get(teamId + startsAt);
      if (firstRow) this.fault(row, 'TEAM_TWICE', name, `"${name}" already plays at this time, on row ${firstRow}.`);
      else if (startsAt) this.playing.set(teamId + startsAt, row.row);
      return { teamId };
    }
    if (!name) this.fault(row, 'TEAM_MISSING', '', 'A team is missing. Write TBD if it is not known yet.');
    else if (undecided.test(fold(name))) return { placeholder: UNDECIDED };
    else if (namesake) this.fault(row, 'TEAM_UNKNOWN', name, `Several teams are called "${name}". Use a short name.`);
    else if (!placeholder.test(name)) this.fault(row, 'TEAM_UNKNOWN', name, `No team is called "${name}".`);
    return { placeholder: { zh: name, en: name } };
  }

  private readBestOf(row: Row): number {
    const text = row.get('bestOf') || USUAL_BEST_OF;
    const inChinese = { 单局: 1, 一局定胜负: 1, 三局两胜: 3, 五局三胜: 5, 七局四胜: 7 }[text];
    const bestOf = inChinese ?? Number(fold(text).replace(/^(bo|bestof)/, ''));
    if (!Number.isInteger(bestOf) || bestOf < 1 || bestOf > LONGEST_SERIES) {
      this.fault(row, 'BEST_OF', text, `"${text}" is not a length of series. Write it like BO3.`);
    }
    return bestOf;
  }

  private fault({ row }: Row, code: ScheduleError['code'], text: string, message: string): void {
    this.errors.push({ row, code, text: text.slice(0, LONGEST_NAME), message: message.slice(0, 3 * LONGEST_NAME) });
  }
}

function repeatsHeader(row: Row): boolean {
  const side = fold(row.get('teamA'));
  return !/\d/.test(row.get('time')) && scheduleColumns.teamA.some((heading) => fold(heading) === side);
}

function readStage(row: Row): Words | undefined {
  const [given, inEnglish] = [oneLine(row.get('stage')), oneLine(row.get('stageInEnglish'))];
  const week = /^(?:第|week|w)?(\d+)周?$/.exec(fold(given))?.[1];
  if (week && !/^\d+$/.test(given)) return { zh: `第 ${week} 周`, en: inEnglish || `Week ${week}` };
  if (week) return { zh: `第 ${week} 轮`, en: inEnglish || `Round ${week}` };
  return given || inEnglish ? { zh: given || inEnglish, en: inEnglish || given } : undefined;
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Without the differences of width, case and spacing that typing brings. */
function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '');
}
