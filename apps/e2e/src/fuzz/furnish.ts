import { hoursFromNow } from '@frontrow/cli';
import * as match from '@frontrow/contracts/match';
import { createWebhook } from '@frontrow/contracts/notify';
import * as order from '@frontrow/contracts/order';
import * as payment from '@frontrow/contracts/payment';
import * as ticket from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { readPlan } from '@frontrow/contracts/venue';
import { Client } from '@frontrow/service';
import { pairedDevice } from '../gate/doors';
import { amendSale } from '../queue/queue-steps';
import { addCoupon, feeOf } from '../refunds/box-office';
import { Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createDraftShow, createShowOnSale } from '../support/shows';
import { newPhone, signInFan } from '../support/sign-in';
import type { TestBox } from '../support/test-box';

type Values = Record<string, string | undefined>;

export interface Furniture {
  callers: Record<'fan' | 'staff' | 'scanner', Client>;
  pass: string;
  /** Whose fields go together, and whose document has a check digit. */
  person: object;
  /** By the name of a parameter or field. */
  values: Values;
  /** By operation, where its path means another thing by the same name. */
  overrides: Record<string, Values>;
}

const lastPart = (url: string): string | undefined => url.split(/[/#=]/).at(-1);

/** One of nearly everything that a route can name. The only webhook posts to `webhookUrl`. */
export async function furnish(box: TestBox, webhookUrl: string): Promise<Furniture> {
  const password = 'correct horse battery';
  const addMember = (username: string): Promise<user.StaffMember> =>
    box.admin.expect(user.addStaff, { body: { username, password, name: username, roles: ['administrator'] } });
  await addMember('fuzzer');
  const session = await box.actors.anyone.expect(user.signInStaff, { body: { username: 'fuzzer', password } });
  const admin = new Client(box.url, session.accessToken);

  const words = { zh: '样本', en: 'Specimen' };
  const terms = { doorsAt: hoursFromNow(72), refundLadder: feeOf(10), realName: 'relaxed' as const };
  const { show, saleId, teams } = await createShowOnSale(box, { show: terms, maxPerAccount: 6 });
  const [draft, doomed] = [await createDraftShow(box), await createShowOnSale(box)];
  const [showId, matchId = '', tournamentId] = [show.id, show.matches[0]?.id, show.tournamentId];
  const plan = await admin.expect(readPlan, { params: { planId: show.planId } });
  const presale = { name: words, opensAt: hoursFromNow(-3), closesAt: hoursFromNow(-2), level: null, byCode: true };
  const { presales } = await amendSale(box, saleId, { presales: [presale] });

  const fan = await signInFan(box);
  const buyer = new Buyer(box, show, fan);
  const purchase = await buyer.buy({ seats: [0, 1, 2] });
  const hold = await buyer.hold({ seats: [30] });
  const elsewhere = new Buyer(box, doomed.show, fan);
  const unpaid = await elsewhere.order(await elsewhere.hold({ seats: [0] }));
  const coupon = await addCoupon(box);
  const orderId = purchase.order.id;
  const [first = '', second = '', third = ''] = purchase.tickets.map(({ id }) => id);
  const offer = await fan.expect(ticket.offerTransfer, { params: { ticketId: second } });
  const share = await fan.expect(ticket.shareTicket, { params: { ticketId: third } });
  const fapiao = { title: '样本公司', taxNumber: '91310000MA1FL8XQ30', email: 'finance@example.com' };
  await fan.expect(order.requestFapiao, { params: { orderId }, body: fapiao });

  const params = { showId, matchId };
  const allotment = await admin.expect(ticket.blockSeats, { params, body: { name: 'Press', seats: [10, 11, 12, 13] } });
  await admin.expect(order.addComp, {
    params,
    body: { allotmentId: allotment.id, source: 'comp', guest: { ...newPerson(), phone: newPhone() } },
  });
  const comp = await eventually(async () => {
    const [found] = (await admin.expect(ticket.findComps, { params, body: {} })).items;
    if (!found) throw new Error('The comp is not issued yet.');
    return found;
  });
  const line = await admin.expect(match.addCommentary, { params, body: { language: 'en', text: 'Welcome' } });
  const template = { name: 'Day', planId: plan.id, span: 'day', doorsMinutes: 60, endsMinutes: 240 } as const;
  const block = { subjectKind: 'address', subject: '203.0.113.9', reason: 'abuse', days: 1 } as const;
  const today = new Date().toISOString().slice(0, 10);
  const transfer = { showId, payer: 'Sponsor', reference: 'T1', amountFen: 100, receivedOn: today };
  const file = { format: 'csv', language: 'en' } as const;
  const exports = {
    Order: await admin.expect(order.exportOrders, { body: { ...file, showId } }),
    Ticket: await admin.expect(ticket.exportScans, { body: { ...file, showId } }),
    Payment: await admin.expect(payment.exportTakings, { body: { ...file, from: today, to: today } }),
  };

  const image = await admin.expect(match.uploadImage, { body: Buffer.from('GIF89a\x01\0\x01\0') });
  const key = { name: 'Feed', scopes: ['scores' as const], readOnly: false, validForDays: 1 };
  const webhook = { url: webhookUrl, events: ['tickets.issued' as const], enabled: true };

  return {
    callers: { fan, staff: admin, scanner: await pairedDevice(box) },
    pass: await buyer.admission(),
    person: user.withConsent(newPerson()),
    values: {
      ...{ showId, saleId, matchId, tournamentId, orderId, phaseId: saleId, presaleId: presales[0]?.id },
      ...{ planId: plan.id, venueId: plan.venue.id, tierId: plan.tiers[0]?.id, hash: show.layoutHash },
      ...{ teamId: teams[0]?.id, subjectId: teams[0]?.id, holdId: hold.id, allotmentId: allotment.id },
      ...{ ticketId: first, transferId: lastPart(offer.url), token: lastPart(share.url) },
      ...{ alert: 'gameWon', app: 'order', lineId: purchase.order.lines[0]?.id },
      phone: newPhone(),
      attendeeId: (await fan.expect(user.addAttendee, { body: user.withConsent(newPerson()) })).id,
      commentId: (await fan.expect(match.sendComment, { params, body: { text: 'Go' } })).id,
      accountId: (await signInFan(box)).id,
      staffMemberId: (await addMember('colleague')).id,
      deviceId: (await pairedDevice(box, 'Spare')).id,
      couponId: coupon.id,
      couponCode: coupon.code,
      apiKeyId: (await admin.expect(user.issueApiKey, { body: key })).id,
      webhookId: (await admin.expect(createWebhook, { body: webhook })).id,
      templateId: (await admin.expect(match.createTemplate, { body: template })).id,
      restrictionId: (await admin.expect(user.addBlock, { body: block })).id,
      fapiaoId: (await admin.expect(order.listFapiao, { query: { status: 'requested' } })).items[0]?.id,
      outsidePaymentId: (await admin.expect(payment.recordOutsidePayment, { body: transfer })).id,
    },
    overrides: {
      payOrder: { orderId: unpaid.id },
      cancelShow: { showId: doomed.show.id },
      pauseSale: { saleId: doomed.saleId },
      readImage: { hash: lastPart(image.url) },
      takePaymentCallback: { channel: 'alipay' },
      chooseTemplates: { kind: 'refund_made' },
      withdrawCommentary: { lineId: line.id },
      inviteGuest: { lineId: comp.lineId },
      withdrawComp: { lineId: comp.lineId },
      ...Object.fromEntries([
        ...['changeShow', 'changeShowPlan', 'discardShow'].map((name) => [name, { showId: draft.show.id }]),
        ...['changeSale', 'deleteSale'].map((name) => [name, { saleId: draft.saleId }]),
        ...Object.entries(exports).flatMap(([app, { id: exportId }]) => [
          [`read${app}Export`, { exportId }],
          [`download${app}Export`, { exportId }],
        ]),
      ]),
    },
  };
}
