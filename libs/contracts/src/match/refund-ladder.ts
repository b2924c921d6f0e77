import { Instant, Int, OneOf } from '../fields';

export const MOST_REFUND_STEPS = 10;
export const refundAnchors = ['sale_start', 'payment', 'fixed'] as const;

/** A fee, and until when it applies. A refund pays the lowest fee among the steps that have not ended. */
export class RefundStep {
  @OneOf(refundAnchors, { doc: 'What `minutes` count from.' }) from!: (typeof refundAnchors)[number];
  @Instant({ optional: true, doc: 'The fixed time, which such a step must have.' }) at?: string;
  @Int({ max: 366 * 24 * 60 }) minutes!: number;
  @Int({ max: 100 }) feePercent!: number;
}

export const defaultRefundLadder: RefundStep[] = [{ from: 'payment', minutes: 24 * 60, feePercent: 0 }];

export class Postponement {
  @Int({ doc: 'By all its postponements together.' }) delayMs!: number;
  @Instant({ doc: 'For orders placed before the latest one.' }) freeRefundsUntil!: string;
}
