import { lifecycle } from './lifecycle';

export const refundLifecycle = lifecycle({
  table: 'refund',
  states: ['recorded', 'processing', 'succeeded', 'failed'],
  actions: {
    accept: { from: ['recorded'], to: 'processing' },
    succeed: { from: ['recorded', 'processing', 'failed'], to: 'succeeded' },
    /** Needs a person. */
    fail: { from: ['recorded', 'processing'], to: 'failed' },
    /** To be sent again: under the same number, or under the next if the channel has closed this one. */
    retry: { from: ['recorded', 'processing', 'failed'], to: 'recorded' },
  },
});
