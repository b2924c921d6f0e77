import * as user from '@frontrow/contracts/user';
import { newId } from '@frontrow/secrets';
import { Client } from '@frontrow/service';
import { eventually } from '../support/eventually';
import { askForCode, newPhone, signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { texts, untilDispatch } from './dispatches';
import { News } from './news';

let box, news;
beforeAll(async () => {
  box = await startTestBox();
  news = await News.start(box);
});
afterAll(() => box.stop());
afterEach(() => box.sandbox.resetFaults());

async function authorize(nickname) {
  const verifier = newId();
  const { url } = await box.actors.anyone.expect(user.startWechatSignIn, { body: { verifier } });
  const { code, openid } = await box.sandbox.wechatCode(nickname);
  return { openid, body: { verifier, code, state: new URL(url).searchParams.get('state') } };
}
async function enter(nickname) {
  const { openid, body } = await authorize(nickname);
  const client = new Client(box.url, (await box.actors.anyone.expect(user.signInWithWechat, { body })).accessToken);
  return Object.assign(client, { openid }, await client.expect(user.readAccount));
}

it('gives one user one account, and refuses a used code or the state of another browser', async () => {
  const [first, second] = await Promise.all([enter('ada'), enter('ada')]);
  expect(second.id).toBe(first.id);
  const { body } = await authorize('ada');
  const signIn = (changes) => box.actors.anyone.call(user.signInWithWechat, { body: { ...body, ...changes } });
  expect((await signIn({ verifier: newId() })).code).toBe('WECHAT_REFUSED');
  expect((await signIn({ state: 'x' })).code).toBe('WECHAT_REFUSED');
  expect(await signIn()).toHaveProperty('accessToken');
  expect((await signIn()).code).toBe('WECHAT_REFUSED');
});

it('sends a bound fan one service-account message instead of an SMS, even if its answer is lost', async () => {
  const [show, fan, { openid, body }] = [await news.newShow(), await signInFan(box), await authorize('bo')];
  await fan.expect(user.bindWechat, { body });
  expect((await enter('bo')).id).toBe(fan.id);
  await box.sandbox.setFaults({ calls: [{ call: 'wechat.message', effect: 'fail-after', times: 1 }] });
  const { orderId } = await news.issue(show, fan.id);
  await untilDispatch(box, fan, { status: 'sent', way: 'wechat' });
  expect(await box.sandbox.wechatMessages(openid)).toMatchObject([{ url: `${box.url}/orders/${orderId}` }]);
  expect(await texts(box, fan.phone)).toEqual([]);
});

it('falls back to SMS when WeChat refuses the message', async () => {
  const [show, fan] = [await news.newShow(), await signInFan(box)];
  await fan.expect(user.bindWechat, await authorize('cy'));
  await box.sandbox.setFaults({ calls: [{ call: 'wechat.message', effect: 'rate-limit' }] });
  await news.issue(show, fan.id);
  await untilDispatch(box, fan, { status: 'delivered', way: 'sms' });
});

it('lets a fan add a phone, or go on to the account that already has it', async () => {
  const [di, ed, phone] = [await enter('di'), await enter('ed'), newPhone()];
  await box.changeSettings({ signInCodeGapMs: 1000 });
  await box.sandbox.setFaults({ smsLimits: false });
  await di.expect(user.addPhone, { body: { phone, code: await askForCode(box, phone) } });

  const body = { phone, code: await eventually(() => askForCode(box, phone)) };
  expect((await ed.call(user.addPhone, { body })).code).toBe('PHONE_TAKEN');
  const owner = new Client(box.url, (await box.actors.anyone.expect(user.signIn, { body })).accessToken);
  expect((await owner.expect(user.bindWechat, await authorize('ed'))).id).toBe(di.id);
  expect((await enter('ed')).id).toBe(ed.id);
});
