import { lifecycle } from './lifecycle';

export const seatLifecycle = lifecycle({
  table: 'seat',
  states: ['available', 'held', 'sold', 'blocked', 'quarantined', 'removed'],
  actions: {
    hold: { from: ['available'], to: 'held' },
    release: { from: ['held'], to: 'available' },
    sell: { from: ['held'], to: 'sold' },
    /** Only when its line is voided or moved. */
    free: { from: ['sold'], to: 'available' },
    block: { from: ['available'], to: 'blocked' },
    unblock: { from: ['blocked'], to: 'available' },
    /** To a guest, straight from its allotment. */
    give: { from: ['blocked'], to: 'sold' },
    /** The plan no longer has it, so it does not count towards capacity. */
    remove: { from: ['available', 'blocked'], to: 'removed' },
    restore: { from: ['removed'], to: 'available' },
    /** Reconciliation cannot tell who owns it. A person ends that, with one of the next three. */
    quarantine: { from: ['available', 'held', 'sold', 'blocked'], to: 'quarantined' },
    returnToTicket: { from: ['quarantined'], to: 'sold' },
    returnToHold: { from: ['quarantined'], to: 'held' },
    returnToSale: { from: ['quarantined'], to: 'available' },
  },
});
