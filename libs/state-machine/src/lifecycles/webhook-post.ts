import { lifecycle } from './lifecycle';

export const webhookPostLifecycle = lifecycle({
  table: 'webhook_post',
  states: ['pending', 'delivered', 'failed'],
  actions: {
    retry: { from: ['pending'], to: 'pending' },
    deliver: { from: ['pending'], to: 'delivered' },
    fail: { from: ['pending'], to: 'failed' },
  },
});
