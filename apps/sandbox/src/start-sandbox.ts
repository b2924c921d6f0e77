import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import { alipayRoutes } from './alipay/alipay-routes';
import { aliyunRoutes } from './aliyun-routes';
import { cashierRoutes } from './cashier/cashier-routes';
import { controlRoutes } from './control/control-routes';
import type { SandboxKeys } from './keys';
import { smsRoutes } from './sms/sms-routes';
import { wechatAccountRoutes } from './wechat-account/wechat-account-routes';
import { wechatPayRoutes } from './wechat-pay/wechat-pay-routes';
import { createWorld } from './world';

export interface SandboxOptions {
  keys: SandboxKeys;
  /** Any free port if left out. */
  port?: number;
  /** Where the state is kept. Without it the sandbox forgets everything when it stops. */
  dir?: string;
}

export interface RunningSandbox {
  url: string;
  close(): Promise<void>;
}

export async function startSandbox({ keys, port = 0, dir }: SandboxOptions): Promise<RunningSandbox> {
  let url = '';
  const world = createWorld(keys, () => url, dir);
  // Calls that were told to hang would otherwise hold the server open.
  const app = Fastify({ forceCloseConnections: true });
  app.addHook('onClose', async () => {
    await world.callbacks.close();
    world.journal.close();
  });

  await app.register(async (forms) => {
    await forms.register(formbody);
    for (const routes of [alipayRoutes, aliyunRoutes, cashierRoutes, smsRoutes, wechatAccountRoutes])
      routes(forms, world);
  });
  await app.register(async (scope) => wechatPayRoutes(scope, world));
  await app.register(async (scope) => controlRoutes(scope, world), { prefix: '/control' });

  try {
    url = await app.listen({ host: '127.0.0.1', port });
  } catch (error) {
    await app.close();
    throw error;
  }
  world.callbacks.resume();
  return { url, close: () => app.close() };
}
