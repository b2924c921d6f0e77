import { lifecycle } from './lifecycle';

export const dispatchLifecycle = lifecycle({
  table: 'dispatch',
  states: ['queued', 'sending', 'sent', 'delivered', 'failed', 'skipped'],
  actions: {
    /** From here it may have gone, so the provider's records are searched before it is sent again. */
    send: { from: ['queued', 'sending'], to: 'sending' },
    /** It is known not to have gone. */
    requeue: { from: ['sending'], to: 'queued' },
    accept: { from: ['sending', 'sent'], to: 'sent' },
    deliver: { from: ['sending', 'sent'], to: 'delivered' },
    fail: { from: ['sending', 'sent'], to: 'failed' },
    /** There is no way to reach the fan. */
    skip: { from: ['sending'], to: 'skipped' },
  },
});
