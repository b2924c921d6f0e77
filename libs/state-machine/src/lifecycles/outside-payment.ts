import { lifecycle } from './lifecycle';

/** Money that came by no channel, such as a sponsor's bank transfer. */
export const outsidePaymentLifecycle = lifecycle({
  table: 'outside_payment',
  states: ['pending', 'approved', 'rejected', 'reversed'],
  actions: {
    approve: { from: ['pending'], to: 'approved' },
    reject: { from: ['pending'], to: 'rejected' },
    /** It was a mistake, or the money has been sent back. */
    reverse: { from: ['approved'], to: 'reversed' },
  },
});
