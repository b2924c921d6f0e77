import { Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { Place } from '../ticket/lines';
import { Words } from '../words';

export const momentKinds = [
  'placed',
  'expired',
  'payment_started',
  'captured',
  'refund_requested',
  'refund_delayed',
  'refunded',
  'issued',
  'moved',
  'corrected',
  'transferred',
  'voided',
  'scanned',
  'told',
] as const;

/** One thing that happened to an order, in whichever app. */
export class Moment {
  @Instant() at!: string;
  @OneOf(momentKinds) kind!: (typeof momentKinds)[number];
  @Id({ optional: true }) lineId?: string;
  @Int({ optional: true }) amountFen?: number;
  @Text({ optional: true, doc: "A channel, a refund's reason, a scan's outcome or a message's status." }) code?: string;
  @Text({ optional: true, doc: "A channel's number or complaint, a gate, or staff's reason for a refund." })
  detail?: string;
  @Nested(Place, { optional: true, doc: 'The seat that a move left.' }) from?: Place;
  @Nested(Words, { optional: true, doc: "A notice's." }) title?: Words;
}

export class Moments {
  @Nested(Moment, { list: true }) moments!: Moment[];
}
