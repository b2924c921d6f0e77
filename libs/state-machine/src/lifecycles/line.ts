import { lifecycle } from './lifecycle';

/** An order's line as `ticket` sees it. While claimed or issued, it takes up its document and a slot of the cap. */
export const lineLifecycle = lifecycle({
  table: 'line',
  states: ['claimed', 'issued', 'lapsed', 'void'],
  actions: {
    issue: { from: ['claimed'], to: 'issued' },
    lapse: { from: ['claimed'], to: 'lapsed' },
    reclaim: { from: ['lapsed'], to: 'claimed' },
    /** Final, so a void line never issues. */
    void: { from: ['claimed', 'lapsed', 'issued'], to: 'void' },
  },
});
