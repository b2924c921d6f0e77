import { lifecycle } from './lifecycle';

export const orderLifecycle = lifecycle({
  table: 'orders',
  states: ['pending', 'paid', 'issued', 'unfulfilled', 'refunded', 'expired', 'cancelled'],
  actions: {
    pay: { from: ['pending'], to: 'paid' },
    expire: { from: ['pending'], to: 'expired' },
    cancel: { from: ['pending'], to: 'cancelled' },
    /** A late capture. The order must now retake its seats. */
    revive: { from: ['expired', 'cancelled'], to: 'paid' },
    issue: { from: ['paid'], to: 'issued' },
    /** Tickets could not be issued, so the money goes back. */
    fail: { from: ['paid'], to: 'unfulfilled' },
    /** Its last line has been voided. */
    refund: { from: ['paid', 'issued'], to: 'refunded' },
  },
});
