import { hoursFromNow } from '@frontrow/cli';
import {
  addSharedCode,
  exportPresaleCodes,
  generatePresaleCodes,
  joinQueue,
  readPresaleCodes,
  redeemPresaleCode,
  requestAdmission,
  ticketsAdmitted,
  withdrawSharedCode,
} from '@frontrow/contracts/ticket';
import { grantLevel, readOwnMembership } from '@frontrow/contracts/user';
import { Outbox } from '@frontrow/messaging';
import { newId } from '@frontrow/secrets';
import { Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { amendSale, Queue } from './queue-steps';

let box;

beforeAll(async () => void (box = await startTestBox()));
afterAll(() => box.stop());

const name = { zh: '优先购', en: 'Early access' };
const presale = (rules = {}) => ({
  name,
  opensAt: hoursFromNow(-1),
  closesAt: hoursFromNow(1),
  level: null,
  byCode: true,
  ...rules,
});

async function inPresale(rules = {}, waitingRoom = false) {
  const { show, saleId } = await createShowOnSale(box, { opensAt: hoursFromNow(2) });
  const { presales } = await amendSale(box, saleId, { waitingRoom, presales: [presale(rules)] });
  const params = { saleId, presaleId: presales[0].id };
  const redeem = async (fan, code) => (await fan.call(redeemPresaleCode, { params, body: { code } }))?.code ?? 'ok';
  const ask = async (fan) => (await fan.call(requestAdmission, { params: { saleId } })).code ?? 'ok';
  return { show, saleId, params, redeem, ask };
}

async function generate(params, count) {
  await box.admin.expect(generatePresaleCodes, { params, body: { count } });
  return String(await box.admin.expect(exportPresaleCodes, { params })).match(/[A-Z]{12}/g);
}

it('sells to a fan with a code, however they type it, and to nobody else', async () => {
  const { show, params, redeem, ask } = await inPresale();
  const codes = await generate(params, 2100);
  expect(new Set(codes).size).toBe(2100);
  const fan = box.actors.fan();
  expect(await ask(fan)).toBe('NOT_ELIGIBLE');
  expect(await redeem(fan, ` ${codes[0].toLowerCase().replace(/..../g, '$&－')}`)).toBe('ok');
  expect((await new Buyer(box, show, fan).buy({ seats: [0] })).tickets).toHaveLength(1);

  expect([await redeem(fan, codes[0]), await redeem(fan, codes[1])]).toEqual(['ok', 'ok']);
  expect(await box.admin.expect(readPresaleCodes, { params })).toMatchObject({ singleUse: 2100, singleUseRedeemed: 1 });
});

it('lets a code in no more fans than it has uses, in a race', async () => {
  const { params, redeem, ask } = await inPresale();
  const [single] = await generate(params, 1);
  await box.admin.expect(addSharedCode, { params, body: { code: 'Nova2027', mostUses: 3 } });
  for (const [code, uses] of [
    [single, 1],
    ['NOVA2027', 3],
  ] as const) {
    const fans = Array.from({ length: 12 }, () => box.actors.fan());
    const outcomes = await Promise.all(fans.map((fan) => redeem(fan, code)));
    expect(outcomes.filter((outcome) => outcome !== 'ok')).toEqual(Array(12 - uses).fill('PRESALE_CODE_USED'));
    expect((await Promise.all(fans.map(ask))).filter((outcome) => outcome === 'ok')).toHaveLength(uses);
  }
  await box.admin.expect(withdrawSharedCode, { params: { ...params, code: 'NOVA2027' } });
  expect(await redeem(box.actors.fan(), 'NOVA2027')).toBe('PRESALE_CODE_WRONG');
});

it('stops an account that guesses, even when it then guesses right', async () => {
  const { params, redeem } = await inPresale();
  const [code] = await generate(params, 1);
  const fan = box.actors.fan();
  for (let guess = 0; guess < 10; guess++) expect(await redeem(fan, `猜 ${guess}`)).toBe('PRESALE_CODE_WRONG');
  expect(await redeem(fan, code)).toBe('TOO_MANY_REQUESTS');
});

it('takes no pass for the public sale in a presale', async () => {
  const { show, saleId } = await createShowOnSale(box, { opensAt: hoursFromNow(2) });
  const buyer = new Buyer(box, show);
  await buyer.admission();
  await amendSale(box, saleId, { presales: [presale()] });
  expect(await buyer.tryHold({ seats: [0] })).toMatchObject({ code: 'PASS_NEEDED' });
});

it('checks the level before a fan can queue', async () => {
  const { show, saleId, params } = await inPresale({ level: 'silver', byCode: false }, true);
  const fan = await signInFan(box);
  const grant = (granted) => box.admin.expect(grantLevel, { params: { accountId: fan.id }, body: { granted } });
  await grant('bronze');
  const refused = await fan.call(joinQueue, { params: { saleId }, body: { phaseId: params.presaleId } });
  expect(refused).toMatchObject({ code: 'NOT_ELIGIBLE' });

  await grant('gold');
  const queue = new Queue(box, saleId, params.presaleId);
  await queue.join(fan);
  await queue.until({ called: 1 });
  expect(await new Buyer(box, show, fan).hold({ seats: [0] })).toMatchObject({ seats: [0] });
});

it('counts each show attended once towards a level, but not tickets sent to others', async () => {
  const fan = box.actors.fan();
  const entry = (showId, shared = false) => ({ ticketId: newId(), lineId: newId(), showId, accountId: fan.id, shared });
  const first = newId();
  const entries = [entry(first), entry(first), entry(newId()), entry(newId()), entry(newId(), true)];
  const outbox = box.service('ticket').get(Outbox);
  await box.database('ticket').transaction(async (tx) => outbox.add(tx, [ticketsAdmitted.of(first, { entries })]));
  await eventually(async () =>
    expect(await fan.expect(readOwnMembership)).toMatchObject({ showsAttended: 3, level: 'silver', granted: null }),
  );
});

it('refuses presales that overlap, or that nobody could enter', async () => {
  const { saleId } = await createShowOnSale(box, { opensAt: hoursFromNow(2) });
  const save = (...presales) => amendSale(box, saleId, { presales });
  await expect(save(presale(), presale())).rejects.toThrow('must close by the time the next phase opens');
  await expect(save(presale({ closesAt: hoursFromNow(3) }))).rejects.toThrow('must close by the time');
  await expect(save(presale({ byCode: false }))).rejects.toThrow('needs a membership level or codes');
  await expect(save(presale({ id: newId() }))).rejects.toThrow('is not in this sale');
});
