import { lifecycle } from './lifecycle';

export const waitingEntryLifecycle = lifecycle({
  table: 'waiting_entry',
  states: ['waiting', 'offered', 'bought', 'passed', 'left'],
  actions: {
    leave: { from: ['waiting'], to: 'left' },
    offer: { from: ['waiting'], to: 'offered' },
    buy: { from: ['offered'], to: 'bought' },
    /** The offer lapsed or was declined, or its order was not paid. */
    pass: { from: ['offered'], to: 'passed' },
  },
});
