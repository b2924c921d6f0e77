/** Tells our trades from those of other businesses on the same merchant account. */
const NUMBER_PREFIX = 'FR';

const OUR_NUMBER = new RegExp(`^${NUMBER_PREFIX}([0-9a-z]{24})(?:R(\\d{1,4}))?$`);

export function attemptNoOf(paymentId: string): string {
  return NUMBER_PREFIX + paymentId;
}

/** A refund gets its next round, and so a new number, only when the channel has closed the last. */
export function refundNoOf({ id, round }: { id: string; round: number }): string {
  return `${NUMBER_PREFIX}${id}R${round}`;
}

/** The payment's or refund's id, if the number is of our making. A payment's round is 0. */
export function readNumber(merchantNumber: string): { id: string; round: number } | undefined {
  const [, id, round = 0] = OUR_NUMBER.exec(merchantNumber) ?? [];
  return id === undefined ? undefined : { id, round: Number(round) };
}
