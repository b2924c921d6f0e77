import { Refusal } from '@frontrow/contracts';
import { readOrder } from '@frontrow/contracts/order';
import { dropHold } from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { newId } from '@frontrow/secrets';
import { Client, Policy, RedisLink, solve } from '@frontrow/service';
import { Challenges } from '@frontrow/service/defence/challenges';
import { amendSale, Queue } from '../queue/queue-steps';
import { Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { askForCode, newPhone, signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';

const usual = { ...user.defaultSettings, challengeDifficulty: 10, purchaseWritesPerSecond: 1000 };
let box, show;
let seat = 0;

beforeAll(async () => {
  box = await startTestBox({ settings: usual });
  ({ show } = await createShowOnSale(box));
});
afterEach(async () => {
  jest.restoreAllMocks();
  await box.changeSettings(usual);
});
afterAll(() => box.stop());

const codeOf = (answer) => (answer instanceof Refusal ? answer.code : 'OK');
const from = (address, device?, fingerprint?) => ({
  'x-forwarded-for': address,
  ...(device && { 'device-id': device }),
  ...(fingerprint && { 'device-fingerprint': fingerprint }),
});
const fanWith = (headers, fan = box.actors.fan()) =>
  Object.assign(new Client(box.url, fan.token, headers), { id: fan.id });
const hold = (fan, at = show) => new Buyer(box, at, fan).tryHold({ seats: [seat++] });
const listed = async (text) => (await box.admin.expect(user.searchRestrictions, { body: { text } })).items;
const lift = ({ id }) => box.admin.expect(user.liftRestriction, { params: { restrictionId: id } });
const block = (subjectKind, subject) =>
  box.admin.call(user.addBlock, { body: { subjectKind, subject, reason: 'resale', days: 2 } });
const challengesIn = (app) => jest.spyOn(box.service(app).get(Challenges), 'demand');
const spread = () => box.changeSettings({});

function firstListed(text) {
  return eventually(async () => {
    const [restriction] = await listed(text);
    expect(restriction).toBeDefined();
    await spread();
    return restriction;
  });
}

async function signUp(headers) {
  const phone = newPhone();
  const body = { phone, code: await askForCode(box, phone) };
  return { phone, outcome: codeOf(await new Client(box.url, undefined, headers).call(user.signIn, { body })) };
}

describe('the challenge', () => {
  async function askWith(solution?, phone = newPhone()) {
    const headers = solution === undefined ? {} : { 'challenge-solution': solution };
    const body = JSON.stringify({ phone });
    return (await fetch(`${box.url}/api/sign-in/codes`, { method: 'POST', headers, body })).json();
  }
  const newSolution = async () => solve((await askWith()).challenge);
  const accepted = async (solution) =>
    (await Promise.all(Array.from({ length: 8 }, () => askWith(solution)))).filter(({ code }) => !code).length;

  it('comes before any SMS', async () => {
    const phone = newPhone();
    const { code, challenge } = await askWith(undefined, phone);
    expect([code, await box.sandbox.sms(phone)]).toEqual(['CHALLENGE_NEEDED', []]);
    await askWith(await solve(challenge), phone);
    expect(await box.sandbox.sms(phone)).toHaveLength(1);
  });

  it('takes a solution once, among simultaneous uses and after Redis is emptied', async () => {
    const solution = await newSolution();
    expect(await accepted(solution)).toBe(1);
    const redis = box.service('user').get(RedisLink);
    await redis.client.del(await redis.client.keys(redis.key('*')));
    expect(await accepted(solution)).toBe(0);
  });

  it('would take it every time without the record of its use', async () => {
    jest.spyOn(box.service('user').get(Challenges), 'spendAll').mockImplementation(async (all) => all.map(() => true));
    expect(await accepted(await newSolution())).toBe(8);
  });

  it('sets a new one for a solution that is wrong, altered, late, malformed or for something else', async () => {
    const changed = async (change) => {
      const payload = JSON.parse(atob(await newSolution()));
      change(payload);
      return btoa(JSON.stringify(payload));
    };
    const challenges = box.service('user').get(Challenges);
    const clock = jest.spyOn(Date, 'now').mockReturnValueOnce(Date.now() - 6 * 60_000);
    const late = challenges.demand('sign-in-code::');
    clock.mockRestore();
    for (const solution of [
      await changed(({ solution }) => solution.counter++),
      await changed(({ challenge }) => (challenge.parameters.nonce = '00'.repeat(16))),
      await changed((payload) => (payload.solution = null)),
      await solve((await late).problem.challenge),
      await solve((await challenges.demand(`order:${newId()}:`)).problem.challenge),
      'not a solution',
      btoa('null'),
    ]) {
      expect((await askWith(solution)).code).toBe('CHALLENGE_NEEDED');
    }
  });

  it('comes before a place in the queue', async () => {
    const { saleId } = await createShowOnSale(box);
    await amendSale(box, saleId, { waitingRoom: true });
    const challenges = challengesIn('ticket');
    expect(await new Queue(box, saleId).join(box.actors.fan())).toMatchObject({ phaseId: saleId });
    expect(challenges).toHaveBeenCalledTimes(1);
  });

  it('can be switched off', async () => {
    await box.changeSettings({ challengeDifficulty: 0 });
    expect(await askWith()).toEqual({ resendAfterSeconds: 60 });
  });
});

describe('limits', () => {
  it('challenge an IPv6 /64 before they refuse it, and leave its neighbour alone', async () => {
    await box.changeSettings({ holdsPerAddress: 2, addressRefusalFactor: 2 });
    const challenges = challengesIn('ticket');
    const outcomes = [];
    for (const address of ['1::1', '1::2', '1:a::3', '1:b::4', '1::5', '2::1']) {
      outcomes.push([codeOf(await hold(fanWith(from(`2001:db8:0:${address}`)))), challenges.mock.calls.length]);
    }
    expect(outcomes.join(' ')).toBe('OK,0 OK,0 OK,1 OK,2 ADDRESS_BUSY,2 OK,2');
    expect(await firstListed('2001:db8:0:1::77')).toMatchObject({ subject: '2001:db8:0:1::/64', reason: 'many_holds' });
  });

  it('refuse a device whatever its account and address', async () => {
    await box.changeSettings({ holdsPerDevice: 2 });
    const device = newId();
    const outcomes = [];
    for (const host of [1, 2, 3]) outcomes.push(codeOf(await hold(fanWith(from(`192.0.2.${host}`, device)))));
    expect(outcomes).toEqual(['OK', 'OK', 'TOO_MANY_REQUESTS']);
  });

  it('cost a winner one trip to Redis, and a loser none', async () => {
    const [winner, loser] = [1, 2].map(() => new Buyer(box, show, fanWith(from('192.0.2.9', newId(), newId()))));
    await Promise.all([winner.admission(), loser.admission()]);
    const scripts = jest.spyOn(box.service('ticket').get(RedisLink).client, 'eval');
    const trips = () => scripts.mock.calls.filter((call) => String(call[2]).includes('{limits}')).length;
    const seats = [seat++];
    await winner.hold({ seats });
    expect(trips()).toBe(1);
    expect([codeOf(await loser.tryHold({ seats })), trips()]).toEqual(['SEAT_TAKEN', 1]);
  });

  it('stop hopping to another sale, and keep the ones already entered open', async () => {
    await box.changeSettings({ salesPerAccount: 1 });
    const [fan, other] = [box.actors.fan(), (await createShowOnSale(box)).show];
    const { id: holdId } = await hold(fan);
    expect(codeOf(await hold(fan, other))).toBe('TOO_MANY_SALES');
    await fan.expect(dropHold, { params: { holdId } });
    expect(codeOf(await hold(fan))).toBe('OK');
  });

  it('refuse sign-ups from one device, and only mark those from one that looks the same', async () => {
    await box.changeSettings({ signUpsPerDevice: 1 });
    const [device, fingerprint] = [newId(), newId()];
    expect((await signUp(from('192.0.2.20', device, fingerprint))).outcome).toBe('OK');
    const refused = await signUp(from('192.0.2.21', device));
    expect(refused.outcome).toBe('TOO_MANY_SIGN_UPS');
    expect(codeOf(await box.admin.call(user.findAccount, { body: { phone: refused.phone } }))).toBe('NOT_FOUND');
    const lookalike = await signUp(from('192.0.2.20', newId(), fingerprint));
    expect(lookalike.outcome).toBe('OK');
    expect(await firstListed(lookalike.phone)).toMatchObject({ reason: 'many_sign_ups', address: '192.0.2.20' });
  });

  it('stop an account that tries made-up ids, then challenge its order until the mark is lifted', async () => {
    await box.changeSettings({ madeUpIdsPerAccount: 2 });
    const [fan, neighbour] = [fanWith(from('192.0.2.30')), fanWith(from('192.0.2.30'))];
    const buyer = new Buyer(box, show, fan);
    const held = await buyer.hold({ seats: [seat++] });
    const read = async (who, orderId) => codeOf(await who.call(readOrder, { params: { orderId } }));
    const gone = newId();
    for (const id of [gone, gone, gone, newId(), newId()]) expect(await read(fan, id)).toBe('NOT_FOUND');
    expect([await read(fan, newId()), await read(neighbour, newId())]).toEqual(['TOO_MANY_MADE_UP_IDS', 'NOT_FOUND']);

    const mark = await firstListed(fan.id);
    expect(mark).toMatchObject({ kind: 'mark', reason: 'made_up_ids' });
    const challenges = challengesIn('order');
    expect([codeOf(await buyer.tryOrder(held)), challenges.mock.calls.length]).toEqual(['OK', 1]);
    await lift(mark);
    await spread();
    await buyer.tryOrder(held);
    expect(challenges).toHaveBeenCalledTimes(1);
  });
});

describe('restrictions', () => {
  it('block an account, device or address in every app, say until when, and can be undone', async () => {
    const account = await signInFan(box);
    const device = newId();
    const fan = fanWith(from('::ffff:198.51.100.7', device), account);
    const add = () => fan.call(user.addAttendee, { body: user.withConsent(newPerson()) });
    for (const [kind, subject] of Object.entries({ account: account.phone, device, address: '198.51.100.7' })) {
      const added = await block(kind, subject);
      await spread();
      const { problem } = await hold(fan);
      expect([problem.code, Math.round(problem.retryAfterSeconds / 3600)]).toEqual(['BLOCKED_FOR_RESALE', 48]);
      expect(codeOf(await add())).toBe('BLOCKED_FOR_RESALE');
      await lift(added);
      await eventually(async () => expect(codeOf(await add())).toBe('OK'));
    }
  });

  it('send a blocked phone no code, and never store its number', async () => {
    const phone = newPhone();
    expect((await block('phone', `+86 ${phone}`)).maskedPhone).toBe(`139****${phone.slice(-4)}`);
    await spread();
    expect(codeOf(await box.actors.anyone.call(user.sendSignInCode, { body: { phone } }))).toBe('BLOCKED_FOR_RESALE');
    expect(JSON.stringify(await box.database('user').rows('SELECT * FROM restriction'))).not.toContain(phone);
    for (const kind of ['account', 'device', 'address', 'phone']) {
      expect(codeOf(await block(kind, '张三'))).toBe('BAD_SUBJECT');
    }
  });

  it('cool off an account that lets holds run out, and not one that changes its mind', async () => {
    await box.changeSettings({ unpaidHoldsBeforeCoolingOff: 2 });
    const [fickle, hoarder] = [box.actors.fan(), box.actors.fan()];
    for (let round = 0; round < 2; round++) {
      await fickle.expect(dropHold, { params: { holdId: (await hold(fickle)).id } });
      const { id } = await hold(hoarder);
      await box.database('ticket').run('UPDATE hold SET expiresAt = ? WHERE id = ?', [new Date(), id]);
      await hoarder.expect(dropHold, { params: { holdId: id } });
    }
    const coolingOff = await firstListed(hoarder.id);
    expect([codeOf(await hold(hoarder)), codeOf(await hold(fickle))]).toEqual(['COOLING_OFF', 'OK']);
    await lift(coolingOff);
    await spread();
    expect(codeOf(await hold(hoarder))).toBe('OK');
  });

  it('reach an instance in bounded pages, once, and are not recorded twice', async () => {
    const service = box.actors.service(box.service('user').url);
    const marks = Array.from({ length: 2500 }, () => ({
      subjectKind: 'device',
      subject: newId(),
      reason: 'many_holds',
    }));
    for (const start of [0, 0, 500, 1000, 1500, 2000]) {
      await service.expect(user.reportMarks, { body: { marks: marks.slice(start, start + 500) } });
    }
    await spread();
    const copy = box.service('order').get(Policy).restrictions;
    expect(marks.filter(({ subject }) => copy.on('device', subject).length !== 1)).toEqual([]);
    const sent = async (restrictionsAfter) =>
      (await service.expect(user.readPolicy, { query: { restrictionsAfter } })).restrictions.items.length;
    expect([await sent(0), await sent(copy.version)]).toEqual([2000, 0]);
  });
});

describe('verification', () => {
  const add = async (person, fan = box.actors.fan()) =>
    codeOf(await fan.call(user.addAttendee, { body: user.withConsent(person) }));
  const paid = ({ documentNumber }) => box.sandbox.paidVerifications(documentNumber);
  beforeEach(() => box.changeSettings({ verifyAttendees: true }));
  afterEach(() => box.sandbox.resetFaults());

  it('pays for a person once, however many add them at once', async () => {
    await box.sandbox.setFaults({ calls: [{ call: 'verification.check', effect: 'delay', delayMs: 200 }] });
    const person = { ...newPerson(), name: '买买提·艾力' };
    expect(await Promise.all([add(person), add(person), add(person)])).toEqual(['OK', 'OK', 'OK']);
    expect([await add(person), await paid(person)]).toEqual(['OK', 1]);
    expect(JSON.stringify(await box.database('user').rows('SELECT * FROM verdict'))).not.toContain(
      person.documentNumber,
    );
  });

  it('refuses a wrong name or an invented number, and limits the tries of an account', async () => {
    await box.changeSettings({ verificationsPerDay: 3 });
    const [fan, person] = [box.actors.fan(), newPerson()];
    for (const name of ['李假', '李假', '无名'])
      expect(await add({ ...person, name }, fan)).toBe('PERSON_NOT_VERIFIED');
    expect([await add(person, fan), await paid(person)]).toEqual(['TOO_MANY_VERIFICATIONS', 2]);
    expect((await fan.expect(user.listAttendees)).items).toEqual([]);
  });

  it('accepts and marks, or refuses if so set, while the provider is away, and remembers neither', async () => {
    await box.sandbox.setFaults({ calls: [{ call: 'verification.check', effect: 'fail', times: 2 }] });
    const [fan, person] = [box.actors.fan(), { ...newPerson(), name: '李假' }];
    expect(await add(person, fan)).toBe('OK');
    expect((await firstListed(fan.id)).reason).toBe('unverified_attendee');
    await box.changeSettings({ acceptUnverifiedAttendees: false });
    expect([await add(person), await add(person)]).toEqual(['VERIFICATION_AWAY', 'PERSON_NOT_VERIFIED']);
  });
});
