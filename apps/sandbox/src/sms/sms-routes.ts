import type { FastifyInstance } from 'fastify';
import { beijingTime, type Fields } from '../formats';
import { html, sendPage, type Html } from '../page';
import type { World } from '../world';
import type { SentSms } from './phones';

const SHOWN = 30;

export function smsRoutes(app: FastifyInstance, world: World): void {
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
