import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { CallName } from '../faults';
import { beijingTime, type Fields } from '../formats';
import { html, sendPage, type Html } from '../page';
import type { World } from '../world';
import { faultInCall } from './aliyun-signature';
import type { SentSms } from './phones';
import { querySendDetails, sendSms, type SmsAnswer } from './sms-actions';

const ACTIONS = new Map<unknown, [CallName, typeof sendSms]>([
  ['SendSms', ['sms.send', sendSms]],
  ['QuerySendDetails', ['sms.query', querySendDetails]],
]);
const TROUBLES = { failed: { Code: 'isp.SYSTEM_ERROR' }, rateLimited: { Code: 'Throttling.User' } };
const SHOWN = 30;

export function smsRoutes(app: FastifyInstance, world: World): void {
  app.post<{ Querystring: Fields }>('/', async ({ query, headers }, reply) => {
    const action = ACTIONS.get(headers['x-acs-action']);
    const fault = faultInCall(world.keys.smsSecret, query, headers);
    let answer: SmsAnswer = { Code: fault ?? 'InvalidAction.NotFound' };
    if (action && !fault) answer = await world.faults.disturb(action[0], () => action[1](world, query), TROUBLES);
    // Business errors come with HTTP 200; only those of Aliyun's gateway do not.
    const status = /^(OK$|is[vp]\.)/.test(answer.Code) ? 200 : 400;
    return reply.code(status).send({ ...answer, Message: answer.Code, RequestId: randomUUID() });
  });

  app.get('/', (_request, reply) => reply.redirect('/sms'));
  app.get<{ Querystring: Fields }>('/sms', ({ query }, reply) => {
    const delivered = world.phones.sentTo(query.phone).filter(({ delivery }) => delivery === 'delivered');
    const cards = delivered.slice(-SHOWN).reverse().map(card);
    const empty = html`<section>
      <p>还没有短信 · No messages yet</p>
      <small>此页面会自动刷新 · This page refreshes itself</small>
    </section>`;
    return sendPage(reply.header('refresh', '5'), 'sms', html`${cards.length > 0 ? cards : empty}`);
  });
}

function card({ phone, templateCode, params: { code, ...params }, sentAtMs }: SentSms): Html {
  return html`<section>
    <small>${phone} · ${beijingTime(sentAtMs).slice(5)} (UTC+8)</small>
    ${code ? html`<strong>${code}</strong>` : ''} ${Object.values(params).map((value) => html`<p>${value}</p>`)}
    <small>${code ? '验证码 · Verification code' : templateCode}</small>
  </section>`;
}
