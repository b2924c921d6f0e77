import { Refusal } from '@frontrow/contracts';
import { couponCodeTaken, createCoupon } from '@frontrow/contracts/order';
import { changeOrganiser, readSite } from '@frontrow/contracts/user';
import { unlessRefused, type Client } from '@frontrow/service';

export const DEMO_COUPON = 'WELCOME';

const terms = {
  zh: `以下为演示用的示例条款，主办方可在后台填写自己的条款。

1. 实名购票，每个证件每场限购一张。
2. 退票期限和手续费以场次页面为准。场次取消时，票款全额原路退回。
3. 禁止加价转售门票。`,
  en: `These are sample terms for the demo. An organiser writes their own in the console.

1. Every ticket is named, with one for each identity document and show.
2. The show's page gives its refund deadlines and fees. If a show is cancelled, you get all your money back.
3. Tickets may not be resold at a profit.`,
};

/** Gives the checkout terms to link to and a coupon to try. Whatever was changed in the console stays. */
export async function addTermsAndCoupon(admin: Client): Promise<void> {
  const { name, logoUrl, icpNumber, terms: written } = await admin.expect(readSite);
  if (!written.zh && !written.en) await admin.expect(changeOrganiser, { body: { name, logoUrl, icpNumber, terms } });

  const limits = { maxUses: 10_000, maxPerAccount: 10, endsAt: null, paused: false };
  const answer = await admin.call(createCoupon, {
    body: { code: DEMO_COUPON, kind: 'percent', value: 10, showId: null, ...limits },
  });
  if (!(answer instanceof Refusal && answer.code === couponCodeTaken().code)) unlessRefused(createCoupon, answer);
}
