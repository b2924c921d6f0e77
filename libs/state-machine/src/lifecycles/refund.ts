import { lifecycle } from './lifecycle';

export const refundLifecycle = lifecycle({
  table: 'refund',
  states: ['recorded', 'processing', 'succeeded', 'failed'],
  actions: {
    accept: { from: ['recorded'], to: 'processing' },
    succeed: { from: ['recorded', 'processing', 'failed'], to: 'succeeded' },
    /** Needs a person. */
    fail: { from: ['recorded', 'processing'], to: 'failed' },
    retry: { from: ['processing', 'failed'], to: 'recorded' },
  },
});
