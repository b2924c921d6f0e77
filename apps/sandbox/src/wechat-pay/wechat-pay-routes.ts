import type { FastifyInstance } from 'fastify';
import type { CallName, Troubles } from '../faults';
import { parseJson, type Fields } from '../formats';
import { WECHAT } from '../keys';
import type { World } from '../world';
import { error, isSignedRequest, PROBE_SIGNATURE, RATE_LIMITED, signedHeaders, type Answer } from './wechat-protocol';
import { WechatRefunds } from './wechat-refunds';
import { statementAddress } from './wechat-statement';
import { closeTrade, createTrade, queryTrade } from './wechat-trades';

interface Call {
  Params: Fields;
  Querystring: Fields;
  Body?: string;
}

const TRADE = '/v3/pay/transactions/out-trade-no/:no';
const REFUNDS = '/v3/refund/domestic/refunds';
const WRONG_MERCHANT = error(400, 'PARAM_ERROR', '参数错误: mchid');
const TROUBLES: Troubles<Answer> = {
  failed: error(500, 'SYSTEM_ERROR', '系统错误'),
  rateLimited: RATE_LIMITED,
  forged: (answer) => ({ ...answer, probe: true }),
};

export function wechatPayRoutes(app: FastifyInstance, world: World): void {
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  app.addHook<Call>('preHandler', async ({ method, url, body = '', headers }, reply) => {
    if (!isSignedRequest(world.wechat, method, url, body, headers.authorization)) {
      return reply.code(401).send({ code: 'SIGN_ERROR', message: '签名错误' });
    }
  });

  const route = (
    method: 'GET' | 'POST',
    url: string,
    call: CallName,
    answer: (input: Fields, no?: string) => Answer,
  ): void => {
    app.route<Call>({
      method,
      url,
      async handler(request, reply) {
        const input = parseJson<Fields>(request.body) ?? request.query;
        const { statusCode, body, probe } = await world.faults.disturb(
          call,
          () => answer(input, request.params.no),
          TROUBLES,
        );
        const text = body ? JSON.stringify(body) : '';
        reply.code(statusCode).headers(signedHeaders(world.wechat, text));
        if (probe) reply.header('wechatpay-signature', PROBE_SIGNATURE);
        return text;
      },
    });
  };

  const refunds = new WechatRefunds(world);
  for (const product of ['h5', 'jsapi', 'native'] as const) {
    route('POST', `/v3/pay/transactions/${product}`, 'wechat.start', (input) => createTrade(world, product, input));
  }
  route('GET', TRADE, 'wechat.query', ({ mchid }, no) =>
    mchid === WECHAT.merchantId ? queryTrade(world, no) : WRONG_MERCHANT,
  );
  route('POST', `${TRADE}/close`, 'wechat.close', ({ mchid }, no) =>
    mchid === WECHAT.merchantId ? closeTrade(world, no) : WRONG_MERCHANT,
  );
  route('POST', REFUNDS, 'wechat.refund', (input) => refunds.request(input));
  route('GET', `${REFUNDS}/:no`, 'wechat.refund-query', (_input, no) => refunds.query(no));
  route('GET', '/v3/bill/tradebill', 'wechat.statement', (input) => statementAddress(world, input));

  app.get<Call>('/v3/billdownload/file', async ({ query }, reply) => {
    return (
      (await world.statements.download(query.token)) ??
      reply.code(400).send({ code: 'INVALID_REQUEST', message: '下载地址已过期' })
    );
  });
}
