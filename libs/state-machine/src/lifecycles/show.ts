import { lifecycle } from './lifecycle';

export const showLifecycle = lifecycle({
  table: 'shows',
  states: ['draft', 'published', 'cancelled'],
  actions: {
    publish: { from: ['draft'], to: 'published' },
    discard: { from: ['draft'], to: 'cancelled' },
    cancel: { from: ['published'], to: 'cancelled' },
  },
});
