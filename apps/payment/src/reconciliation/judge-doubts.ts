import type { Evidence, StatementChoice } from '@frontrow/contracts/payment';
import { derivedId } from '@frontrow/secrets';
import { dayOf } from '../beijing-days';
import { readNumber } from '../channels/merchant-numbers';
import type { Finding } from '../differences/differences';
import type { StatementEntry } from '../statements/statement';
import { addCost, MIDNIGHT_MARGIN_MS, type Doubt, type Matching } from './match-statement';
import type { OurMovement } from './our-records';

const MOST_ROWS_SHOWN = 10;

/** What one statement gives reason to think. Whether it holds may depend on the statements of other days. */
export interface Suspicion extends Finding {
  /** On a row that is right, but that our records put on this other day. It is `repeated` only if listed twice. */
  ourDay?: string;
}

export function judgeDoubts(
  statement: StatementChoice,
  matching: Matching,
  ours: Map<string, OurMovement>,
): Suspicion[] {
  return [...matching.doubts].flatMap(([number, doubt]) => {
    const record = ours.get(number);
    const [first] = doubt.rows;
    if (record && first && !doubt.matchedRow) addCost(matching, record.showId, first);
    return judge(statement, number, doubt, record);
  });
}

function judge({ channel, day }: StatementChoice, number: string, doubt: Doubt, record?: OurMovement): Suspicion[] {
  const [first, ...repeats] = doubt.rows;
  const round = readNumber(number)?.round ?? 0;
  const suspect = (kind: Finding['kind'], rows: StatementEntry[], firstRow?: number): Suspicion => {
    const evidence: Evidence = {
      movement: first?.kind ?? (round > 0 ? 'refund' : 'payment'),
      ours: record && { amountFen: record.amountFen, at: record.at?.toISOString() ?? null },
      theirs: rows.slice(0, MOST_ROWS_SHOWN).map(({ row, transactionId, amountFen, completedAt }) => {
        return { day, row, transactionId: transactionId.slice(0, 100), amountFen, at: completedAt.toISOString() };
      }),
      firstRow,
    };
    const id = derivedId(channel, day, kind, number, ...rows.map(({ amountFen }) => amountFen).sort());
    return {
      id,
      day,
      kind,
      subject: number,
      orderId: record?.orderId ?? null,
      showId: record?.showId ?? null,
      evidence,
    };
  };

  if (!first) return [suspect('missing_there', [])];
  if (doubt.matchedRow) return [suspect('repeated', doubt.rows, doubt.matchedRow)];
  // A refund is ours from the moment it is recorded, but a payment only once it is captured.
  if (!record || (round === 0 && !record.at)) return [suspect('missing_here', doubt.rows)];

  const suspicions = repeats.length > 0 ? [suspect('repeated', repeats, first.row)] : [];
  if (first.amountFen !== record.amountFen) suspicions.push(suspect('amount_differs', [first]));
  // A number that the channel has since closed belongs to no day of ours.
  const ourDay = record.at && round === record.round ? dayOf(record.at) : '';
  if (ourDay === day) return suspicions;
  return [...suspicions, { ...suspect('repeated', [first]), id: derivedId(channel, day, number), ourDay }];
}

/** Weighs a channel's suspicions of all days together, so that the order in which days are read does not matter. */
export function findingsAmong(suspicions: Suspicion[], reconciledDays: Set<string>): Finding[] {
  const leftOut = new Set(suspicions.filter(({ kind }) => kind === 'missing_there').map(({ subject }) => subject));
  const firstElsewhere = new Map<string, string>();
  for (const { subject, day, ourDay } of suspicions) {
    if (ourDay !== undefined && day < (firstElsewhere.get(subject) ?? '~')) firstElsewhere.set(subject, day);
  }
  return suspicions.filter(({ kind, subject, day, ourDay, evidence }) => {
    if (ourDay !== undefined) {
      return firstElsewhere.get(subject) !== day || (reconciledDays.has(ourDay) && !leftOut.has(subject));
    }
    if (kind !== 'missing_there') return true;
    // Just before midnight, it may yet turn up in the next day's statement.
    const latestDay = dayOf(new Date(new Date(evidence.ours?.at ?? 0).getTime() + MIDNIGHT_MARGIN_MS));
    return !firstElsewhere.has(subject) && (latestDay <= day || reconciledDays.has(latestDay));
  });
}
