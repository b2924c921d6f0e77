import { randomBytes } from 'node:crypto';
import { MOST_SCHEDULE_ROWS } from '@frontrow/contracts/match';
import { MOST_GUESTS } from '@frontrow/contracts/ticket';
import { guestList } from '@frontrow/e2e/box-office/guest-list';
import { GeneratedDay } from '@frontrow/e2e/money/generated-day';
import { newPerson } from '@frontrow/e2e/support/buy';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { pretixFile } from '@frontrow/e2e/venue/pretix-file';
import { wechatStatementLines } from '@frontrow/sandbox';

const SEATS_A_ROW = 100;
const STATEMENT_PAYMENTS = 100_000;
const DAY_MS = 86_400_000;

export type Uploads = ReturnType<typeof makeUploads>;

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => make(index));
}

/** Files at this share of a stadium's size, or of the most that their routes take. */
export function makeUploads(share: number): Record<'plan' | 'guests' | 'statement' | 'schedule', Buffer> & {
  teams: string[];
} {
  const teams = times(2, () => randomBytes(5).toString('hex'));
  const day = new GeneratedDay({ channel: 'wechat', day: '2020-02-15', payments: share * STATEMENT_PAYMENTS });
  const matches = times(share * MOST_SCHEDULE_ROWS, (index) => {
    return `${new Date(Date.UTC(2090) + index * DAY_MS).toISOString().slice(0, 10)},17:00,${teams.join()},常规赛,BO3`;
  });
  return {
    plan: pretixFile(times((share * STADIUM_SEATS) / SEATS_A_ROW, () => times(SEATS_A_ROW, (index) => index + 1))),
    guests: guestList(times(share * MOST_GUESTS, newPerson)),
    statement: Buffer.from([...wechatStatementLines(day.rows())].join('')),
    schedule: Buffer.from(['日期,时间,主队,客队,阶段,赛制', ...matches].join('\n')),
    teams,
  };
}
