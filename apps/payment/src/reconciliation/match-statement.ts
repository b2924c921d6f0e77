import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StatementChoice, StatementTotals } from '@frontrow/contracts/payment';
import { SheetError } from '@frontrow/sheets';
import { addDays, dayOf, startOf } from '../beijing-days';
import { readNumber } from '../channels/merchant-numbers';
import { accountNames } from '../ledger/ledger-words';
import type { StatementEntry } from '../statements/statement';
import type { DayBook } from './day-book';

/** How far our clock and the channel's can put one payment apart. */
export const MIDNIGHT_MARGIN_MS = 600_000;
const MOST_DOUBTS = 50_000;

export interface Doubt {
  /** Rows that are not in the day's book, differ from it, or repeat. None if the statement leaves the record out. */
  rows: StatementEntry[];
  /** A row that did match. */
  matchedRow?: number;
}

export interface Matching {
  totals: Omit<StatementTotals, 'feeFen'>;
  /** Of the rows that matched, by show. */
  costsFen: Map<string, number>;
  /** By merchant number. */
  doubts: Map<string, Doubt>;
}

/** One pass over a statement, in any order of rows. It writes nothing, and keeps only what does not match at once. */
export async function matchStatement(
  statement: StatementChoice,
  book: DayBook,
  batches: AsyncIterable<StatementEntry[]> | StatementEntry[][],
  signal?: AbortSignal,
): Promise<Matching> {
  const totals = { paymentCount: 0, paymentFen: 0, refundCount: 0, refundFen: 0, otherCount: 0 };
  const matching: Matching = { totals, costsFen: new Map(), doubts: new Map() };
  const requireBelonging = belongingTo(statement);
  let doubtCount = 0;
  const doubt = (number: string, place: number): Doubt => {
    if (++doubtCount > MOST_DOUBTS) {
      throw new SheetError('TOO_DIFFERENT', {
        zh: `超过 ${MOST_DOUBTS} 行对不上。请确认这是本商户的账单。`,
        en: `Over ${MOST_DOUBTS} rows do not match. Is this our merchant account?`,
      });
    }
    const found = matching.doubts.get(number) ?? { rows: [], matchedRow: book.listedAt[place] || undefined };
    matching.doubts.set(number, found);
    return found;
  };

  for await (const entries of batches) {
    for (const entry of entries) {
      requireBelonging(entry);
      if (!readNumber(entry.merchantOrderNumber)) {
        totals.otherCount++;
        continue;
      }
      totals[`${entry.kind}Count`]++;
      totals[`${entry.kind}Fen`] += entry.amountFen;
      const place = book.find(numberOf(entry));
      if (book.listedAt[place] === 0 && book.amountsFen[place] === entry.amountFen) {
        book.listedAt[place] = entry.row;
        addCost(matching, book.showAt(place), entry);
        const earlier = matching.doubts.get(numberOf(entry));
        if (earlier) earlier.matchedRow = entry.row;
      } else {
        // A copy, because a cell's text keeps alive the whole piece of the file that it was cut from.
        const copy = structuredClone(entry);
        doubt(numberOf(copy), place).rows.push(copy);
      }
    }
    await nextTurn(undefined, { signal });
  }
  for (
    let place = book.listedAt.indexOf(0);
    place >= 0 && place < book.size;
    place = book.listedAt.indexOf(0, place + 1)
  ) {
    doubt(book.numberAt(place), place);
  }
  return matching;
}

/** All that the channel kept back: its fee, and any discount that the merchant pays for. */
export function addCost({ costsFen }: Matching, showId: string, entry: StatementEntry): void {
  const discountFen = (entry.amountFen - entry.settledFen) * (entry.kind === 'payment' ? 1 : -1);
  costsFen.set(showId, (costsFen.get(showId) ?? 0) + entry.feeFen + discountFen);
}

/** A refund made by hand in the channel's own console may have no number. */
function numberOf({ kind, merchantOrderNumber, refundNumber }: StatementEntry): string {
  return kind === 'payment' ? merchantOrderNumber : (refundNumber?.slice(0, 100) ?? `${merchantOrderNumber}-refund`);
}

function belongingTo({ channel, day }: StatementChoice): (entry: StatementEntry) => void {
  const earliestMs = startOf(day).getTime() - MIDNIGHT_MARGIN_MS;
  const latestMs = startOf(addDays(day, 1)).getTime() + MIDNIGHT_MARGIN_MS;
  return ({ channel: theirs, completedAt, row }) => {
    if (theirs !== channel) {
      const [found, wanted] = [accountNames[theirs], accountNames[channel]];
      throw new SheetError('WRONG_CHANNEL', {
        zh: `这是${found.zh}的账单，不是${wanted.zh}的。`,
        en: `It is from ${found.en}, not ${wanted.en}.`,
      });
    }
    if (completedAt.getTime() >= earliestMs && completedAt.getTime() <= latestMs) return;
    throw new SheetError(
      'WRONG_DAY',
      {
        zh: `这笔交易的日期是 ${dayOf(completedAt)}。请只上传 ${day} 的账单。`,
        en: `It is dated ${dayOf(completedAt)}. Bring the statement of ${day} alone.`,
      },
      row,
    );
  };
}
