import { keyReused, Refusal } from '@frontrow/contracts';
import { headingOf } from '@frontrow/contracts/match';
import type { Order, OrderRequest } from '@frontrow/contracts/order';
import { attachHold, holdEnded, holdOrdered, type LineClaim, type Quote } from '@frontrow/contracts/ticket';
import { revealAttendees } from '@frontrow/contracts/user';
import { Database, isDuplicate } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { joinTraceOfOrder, Peers, Policy, RateLimits } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { LinePeople } from '../orders/line-people';
import { plainCode, type CouponRow } from '../coupons/coupon-row';
import { Coupons, type Shopper } from '../coupons/coupons';
import { splitDiscount } from '../coupons/discounts';
import type { OrderLineRow, OrderRow } from '../orders/order-row';
import { OrderViews, toOrder } from '../orders/order-views';
import { refundTermsOf } from '../refunds/refund-terms';
import { StoreOrder, type Draft } from './store-order';

type Identity = Pick<OrderRow, 'id' | 'accountId' | 'holdId' | 'requestKey' | 'fingerprint'>;

/**
 * Attaches the hold in `ticket`, then stores the order. Its id follows from the hold and its lines' ids from the
 * request, so a repeat after a crash between the two steps finishes the same order.
 */
@Injectable()
export class PlaceOrder {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly views: OrderViews,
    private readonly storing: StoreOrder,
    private readonly coupons: Coupons,
    private readonly people: LinePeople,
    private readonly limits: RateLimits,
    private readonly policy: Policy,
  ) {}

  async place(shopper: Shopper, key: string, { holdId, lines, couponCode }: OrderRequest): Promise<Order | Refusal> {
    const { accountId } = shopper;
    const id = derivedId('order', accountId, holdId);
    joinTraceOfOrder(id);
    const lineIds = lines.map(({ seat, attendeeId }) => derivedId(id, seat, attendeeId));
    const fingerprint = derivedId(...lineIds.toSorted(), plainCode(couponCode ?? ''));
    const identity = { id, accountId, holdId, requestKey: derivedId(accountId, key), fingerprint };
    const first = await this.firstAnswer(identity);
    if (first) return first;
    const tooFast = await this.limits.refuseOver(
      this.policy.settings.purchaseWritesPerSecond,
      'order',
      accountId,
      1000,
    );
    if (tooFast) return tooFast;
    // Before the hold is attached, while the fan can still change everything.
    const coupon = couponCode ? await this.coupons.lookUp(couponCode, shopper) : undefined;
    if (coupon instanceof Refusal) return (await this.firstAnswer(identity)) ?? coupon;

    const ids = lines.map(({ attendeeId }) => attendeeId);
    const attendees = await this.peers.call(revealAttendees, { params: { accountId }, query: { ids } });
    if (attendees instanceof Refusal) return attendees;
    const claims = lines.map(
      ({ seat }, index) => ({ id: lineIds[index], seat, person: attendees.people[index] }) as LineClaim,
    );
    const body = { orderId: id, accountId, lines: claims };
    const quote = await this.peers.call(attachHold, { params: { holdId }, body, key: id });
    if (quote instanceof Refusal) return quote;

    const draft = this.draft(identity, claims, quote, coupon);
    try {
      const stored = await this.storing.store(draft);
      return stored instanceof Refusal ? stored : toOrder(stored, draft.lines, []);
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      // Either a simultaneous repeat stored it, or `ticket` has been told that it never will be.
      return (await this.firstAnswer(identity)) ?? holdEnded();
    }
  }

  private async firstAnswer({
    id,
    accountId,
    requestKey,
    fingerprint,
  }: Identity): Promise<Order | Refusal | undefined> {
    const earlier = await this.database.rows<Identity>(
      'SELECT id, requestKey, fingerprint FROM orders WHERE id = ? OR requestKey = ?',
      [id, requestKey],
    );
    const other = earlier.find((order) => order.fingerprint !== fingerprint);
    if (other) return other.requestKey === requestKey ? keyReused() : holdOrdered({ subjects: [id] });
    return earlier.length > 0 ? this.views.read(accountId, id) : undefined;
  }

  private draft(
    identity: Identity,
    claims: LineClaim[],
    { show, places, expiresAt }: Quote,
    coupon?: CouponRow,
  ): Draft {
    const discountsFen = coupon
      ? splitDiscount(
          places.map(({ priceFen }) => priceFen),
          coupon,
        )
      : [];
    const lines = places.map(({ priceFen, ...place }, index): OrderLineRow => {
      const { id, person } = claims[index] as LineClaim;
      return {
        id,
        orderId: identity.id,
        place,
        ...this.people.protect(person),
        priceFen,
        discountFen: discountsFen[index] ?? 0,
      };
    });
    const order: OrderRow = {
      ...identity,
      showId: show.id,
      source: 'site',
      status: 'pending',
      heading: headingOf(show),
      totalFen: lines.reduce((sum, line) => sum + line.priceFen - line.discountFen, 0),
      paymentStarted: false,
      paymentId: null,
      createdAt: new Date(),
      expiresAt: new Date(expiresAt),
      paidAt: null,
      couponId: coupon?.id ?? null,
      refundTerms: refundTermsOf(show),
    };
    return { order, lines };
  }
}
