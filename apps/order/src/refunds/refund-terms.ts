import type { RefundStep, Show } from '@frontrow/contracts/match';
import type { RefundDeadline } from '@frontrow/contracts/order';

/** What the fan was shown before buying. Later edits of the show never alter it. */
export interface RefundTerms {
  ladder: RefundStep[];
  saleOpensAt: string | null;
  oncePerAttendee: boolean;
  /** How far the show had been postponed by then. */
  delayMs: number;
}

export interface RefundRights {
  deadlines: RefundDeadline[];
  oncePerAttendee: boolean;
}

export function refundTermsOf({ refundLadder, sale, realName, postponement }: Show): RefundTerms {
  return {
    ladder: refundLadder,
    saleOpensAt: sale?.opensAt ?? null,
    oncePerAttendee: realName === 'strict',
    delayMs: postponement?.delayMs ?? 0,
  };
}

/** The fee at `nowMs` and each dearer one after it. No step outlasts the start of play. */
export function refundRights(terms: RefundTerms, paidAt: Date, show: Show, nowMs: number): RefundRights {
  const delayMs = (show.postponement?.delayMs ?? 0) - terms.delayMs;
  const playStartsMs = Date.parse(show.matches[0]?.startsAt ?? show.doorsAt);
  const steps = terms.ladder.map(({ from, at, minutes, feePercent }) => {
    const anchors = {
      sale_start: Date.parse(terms.saleOpensAt ?? ''),
      payment: paidAt.getTime(),
      fixed: Date.parse(at ?? '') + delayMs,
    };
    return { feePercent, untilMs: Math.min(anchors[from] + minutes * 60_000, playStartsMs) };
  });
  const freeUntilMs = freeRefundsUntilMs(terms, show);
  steps.push({ feePercent: 0, untilMs: freeUntilMs });
  steps.sort((a, b) => a.feePercent - b.feePercent || b.untilMs - a.untilMs);

  const deadlines: RefundDeadline[] = [];
  let coveredMs = nowMs;
  for (const { feePercent, untilMs } of steps) {
    if (!(untilMs > coveredMs)) continue;
    deadlines.push({ feePercent, until: new Date(untilMs).toISOString() });
    coveredMs = untilMs;
  }
  // The organiser moved the date, so that refund is not held against the attendee.
  return { deadlines, oncePerAttendee: terms.oncePerAttendee && freeUntilMs <= nowMs };
}

/** The ladder is the buyer's. Whoever accepted a ticket may give it up only because the organiser moved the date. */
export function receiverRights(terms: RefundTerms, show: Show, nowMs: number): RefundRights {
  const untilMs = freeRefundsUntilMs(terms, show);
  const deadlines = untilMs > nowMs ? [{ feePercent: 0, until: new Date(untilMs).toISOString() }] : [];
  return { deadlines, oncePerAttendee: false };
}

/** Zero unless the show was postponed after the order was placed. */
function freeRefundsUntilMs(terms: RefundTerms, { postponement }: Show): number {
  return postponement && postponement.delayMs > terms.delayMs ? Date.parse(postponement.freeRefundsUntil) : 0;
}
