import { lifecycle } from './lifecycle';

export const fapiaoLifecycle = lifecycle({
  table: 'fapiao',
  states: ['requested', 'issued', 'to_reverse', 'reversed', 'withdrawn'],
  actions: {
    issue: { from: ['requested'], to: 'issued' },
    /** A refund or a correction came before its number did. */
    withdraw: { from: ['requested'], to: 'withdrawn' },
    /** From `withdrawn` when finance had issued it meanwhile. */
    flag: { from: ['issued', 'withdrawn'], to: 'to_reverse' },
    reverse: { from: ['to_reverse'], to: 'reversed' },
  },
});
