import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { CallName } from './faults';
import type { Fields } from './formats';
import { faultInCall } from './sms/aliyun-signature';
import { querySendDetails, sendSms } from './sms/sms-actions';
import { verifyPerson } from './verification/verify-person';
import type { World } from './world';

interface Answer {
  Code: string;
}

const ACTIONS = new Map<unknown, [CallName, (world: World, fields: Fields) => Answer]>([
  ['SendSms', ['sms.send', sendSms]],
  ['QuerySendDetails', ['sms.query', querySendDetails]],
  ['Id2MetaVerify', ['verification.check', verifyPerson]],
]);
const TROUBLES = { failed: { Code: 'isp.SYSTEM_ERROR' }, rateLimited: { Code: 'Throttling.User' } };

/** Aliyun's products share one path and one signature, and a header names the action. */
export function aliyunRoutes(app: FastifyInstance, world: World): void {
  app.post<{ Querystring: Fields; Body?: Fields }>('/', async ({ query, body = {}, headers }, reply) => {
    const action = ACTIONS.get(headers['x-acs-action']);
    const fault = faultInCall(world.keys.smsSecret, query, body, headers);
    let answer: Answer = { Code: fault ?? 'InvalidAction.NotFound' };
    if (action && !fault) {
      answer = await world.faults.disturb(action[0], () => action[1](world, { ...query, ...body }), TROUBLES);
    }
    // Business errors come with HTTP 200; only those of Aliyun's gateway do not.
    const status = /^(OK$|\d+$|is[vp]\.)/.test(answer.Code) ? 200 : 400;
    return reply.code(status).send({ ...answer, Message: answer.Code, RequestId: randomUUID() });
  });
}
