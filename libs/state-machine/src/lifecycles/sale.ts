import { lifecycle } from './lifecycle';

export const saleLifecycle = lifecycle({
  table: 'sales',
  states: ['draft', 'published', 'paused'],
  actions: {
    publish: { from: ['draft'], to: 'published' },
    pause: { from: ['published'], to: 'paused' },
    resume: { from: ['paused'], to: 'published' },
  },
});
