import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { beijingTime, yuan, type Fields } from '../formats';
import type { Channel, Trade } from '../money/books';
import { alert, html, Refused, sendPage, type Html } from '../page';
import type { World } from '../world';
import { assertPayable, decline, pay, type Checkout } from './checkout';
import { openLink } from './open-link';

type Step = (checkout: Checkout, request: FastifyRequest<{ Body?: Fields }>, reply: FastifyReply) => FastifyReply;

/** A link shows its cashier, whose buttons post to the same link. */
export function cashierRoutes(app: FastifyInstance, world: World): void {
  const show: Step = (checkout, request, reply) => {
    assertRightBrowser(checkout.trade, request);
    assertPayable(checkout);
    return sendPage(reply, checkout.trade.channel, cashier(checkout));
  };

  const act: Step = (checkout, request, reply) => {
    const { channel } = checkout.trade;
    const action = request.body?.action;
    if (action === 'decline') {
      decline(world.books, checkout);
      return sendPage(
        reply,
        channel,
        html`${alert('银行拒绝了这笔付款 · The bank declined the payment')}${cashier(checkout)}`,
      );
    }
    const returnUrl = checkout.returnUrl(action === 'pay' ? pay(world, checkout) : checkout.trade);
    if (returnUrl) return reply.redirect(returnUrl, 303);
    const outcome = action === 'pay' ? '支付成功 · Paid' : '未支付 · Not paid';
    return sendPage(
      reply,
      channel,
      html`<section>
        <p>${outcome}</p>
        <small>可以关闭此页面 · You can close this page</small>
      </section>`,
    );
  };

  const route = (method: 'GET' | 'POST', url: string, channel: Channel, step: Step): void => {
    app.route<{ Body?: Fields }>({
      method,
      url,
      handler: (request, reply) => {
        let back: string | undefined;
        try {
          const checkout = openLink(world, request.url.replace('/cashier/alipay', '/gateway.do'));
          back = checkout.returnUrl(checkout.trade);
          return step(checkout, request, reply);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          const way = back ? html`<a href="${back}">返回商户 · Back to the merchant</a>` : '';
          return sendPage(reply.code(error.statusCode), channel, html`${alert(error.message)}${way}`);
        }
      },
    });
  };
  // Alipay's gateway takes its API calls by POST, so its cashier lives at an address of its own.
  app.get('/gateway.do', (request, reply) => reply.redirect(request.url.replace('/gateway.do', '/cashier/alipay')));
  for (const channel of ['alipay', 'wechat'] as const) {
    route('GET', `/cashier/${channel}`, channel, show);
    route('POST', `/cashier/${channel}`, channel, act);
  }
}

function assertRightBrowser({ product }: Trade, { headers }: FastifyRequest): void {
  if (product === 'jsapi') throw new Refused('只能在微信内调起支付 · This trade is paid through the WeChat bridge');
  if (product !== 'native' && headers['user-agent']?.includes('MicroMessenger')) {
    throw new Refused('请在微信外的浏览器中打开 · Open this page in a browser outside WeChat');
  }
  if (product === 'h5' && !headers.referer) throw new Refused('商家参数格式有误 · The merchant page sent no Referer');
}

function cashier({ trade, expiresAtMs }: Checkout): Html {
  return html`<section>
      <p>${trade.subject}</p>
      <strong>¥${yuan(trade.amountFen)}</strong>
      <small>${trade.attemptNo}</small>
      <small>支付截止 · Pay by ${beijingTime(expiresAtMs).slice(11)} (UTC+8)</small>
    </section>
    <form method="post">
      <button name="action" value="pay" class="primary">确认支付 · Pay</button>
      <button name="action" value="decline">模拟银行拒付 · Decline</button>
      <button name="action" value="give-up">放弃支付 · Give up</button>
    </form>`;
}
