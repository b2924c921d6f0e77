import type { FastifyInstance } from 'fastify';
import type { Troubles } from '../faults';
import { parseJson, type Fields } from '../formats';
import type { World } from '../world';
import { failure, METHODS } from './alipay-methods';
import { faultInRequest } from './alipay-signature';

const TROUBLES: Troubles<Fields> = {
  failed: failure('ACQ.SYSTEM_ERROR', '系统错误'),
  rateLimited: { code: '40005', msg: 'Call Limited', sub_code: 'isv.app-call-limited', sub_msg: '应用调用次数超限' },
  forged: (answer) => ({ ...answer, forged: 'yes' }),
};

export function alipayRoutes(app: FastifyInstance, world: World): void {
  const signed = (member: string, { forged, ...answer }: Fields): string => {
    const text = JSON.stringify(answer);
    return `{"${member}":${text},"sign":"${world.alipay.sign(forged ? `${text} ` : text)}"}`;
  };

  app.post<{ Querystring: Fields; Body?: Fields }>('/gateway.do', async ({ query, body }, reply) => {
    const request = { ...query, ...body };
    const member = `${request.method?.replaceAll('.', '_')}_response`;
    const method = METHODS.get(request.method);
    const fault = faultInRequest(world.alipay, request);
    reply.type('application/json; charset=utf-8');
    if (fault || !method) {
      const refusal = {
        code: '40002',
        msg: 'Invalid Arguments',
        sub_code: fault ?? 'isv.invalid-method',
        sub_msg: '参数无效',
      };
      return signed(method ? member : 'error_response', refusal);
    }
    const [call, answer] = method;
    return signed(
      member,
      await world.faults.disturb(call, () => answer(world, parseJson(request.biz_content) ?? {}), TROUBLES),
    );
  });

  app.get<{ Querystring: Fields }>('/downloadBillFile.resource', async ({ query }, reply) => {
    const file = await world.statements.download(query.token);
    return file ? reply.type('application/zip').send(file) : reply.code(404).send('The link has expired');
  });
}
