import { lifecycle } from './lifecycle';

/** One attempt to pay. */
export const paymentLifecycle = lifecycle({
  table: 'payment',
  states: ['started', 'captured', 'closed'],
  actions: {
    /** Also when closed: money that the channel took is recorded, whatever we believed. */
    capture: { from: ['started', 'closed'], to: 'captured' },
    close: { from: ['started'], to: 'closed' },
  },
});
