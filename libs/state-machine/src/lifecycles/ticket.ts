import { lifecycle } from './lifecycle';

export const ticketLifecycle = lifecycle({
  table: 'ticket',
  states: ['valid', 'inside', 'exited', 'void'],
  actions: {
    admit: { from: ['valid', 'exited'], to: 'inside' },
    void: { from: ['valid'], to: 'void' },
  },
});
