import { lifecycle } from './lifecycle';

/** Something that reconciliation has found. */
export const differenceLifecycle = lifecycle({
  table: 'difference',
  states: ['open', 'resolved', 'cleared'],
  actions: {
    /** By a person, with a note. */
    resolve: { from: ['open'], to: 'resolved' },
    /** A later run no longer finds it. */
    clear: { from: ['open'], to: 'cleared' },
    reopen: { from: ['cleared'], to: 'open' },
  },
});
