import { lifecycle } from './lifecycle';

export const holdLifecycle = lifecycle({
  table: 'hold',
  states: ['open', 'attached', 'confirmed', 'released', 'expired'],
  actions: {
    drop: { from: ['open'], to: 'released' },
    expire: { from: ['open'], to: 'expired' },
    /** From here on, only its order ends it. */
    attach: { from: ['open'], to: 'attached' },
    release: { from: ['attached'], to: 'released' },
    /** Its order was paid, and gets its money back instead of any ticket. */
    refund: { from: ['attached'], to: 'released' },
    confirm: { from: ['attached'], to: 'confirmed' },
  },
});
