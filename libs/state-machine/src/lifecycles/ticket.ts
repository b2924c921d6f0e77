import { lifecycle } from './lifecycle';

export const ticketLifecycle = lifecycle({
  table: 'ticket',
  states: ['valid', 'inside', 'exited', 'void'],
  actions: {
    admit: { from: ['valid', 'exited'], to: 'inside' },
    // From `valid` when an offline scanner reports the exit before another has reported the entry.
    exit: { from: ['inside', 'valid'], to: 'exited' },
    undo: { from: ['inside', 'exited'], to: 'valid' },
    void: { from: ['valid'], to: 'void' },
    /** Its show is cancelled, so even a used ticket ends. */
    annul: { from: ['valid', 'inside', 'exited'], to: 'void' },
  },
});
