import { lifecycle } from './lifecycle';

export const matchLifecycle = lifecycle({
  table: 'matches',
  states: ['scheduled', 'live', 'break', 'interrupted', 'postponed', 'finished', 'cancelled'],
  actions: {
    play: { from: ['scheduled', 'break', 'interrupted'], to: 'live' },
    pause: { from: ['live'], to: 'break' },
    interrupt: { from: ['live', 'break'], to: 'interrupted' },
    postpone: { from: ['scheduled', 'interrupted'], to: 'postponed' },
    reschedule: { from: ['postponed'], to: 'scheduled' },
    finish: { from: ['scheduled', 'live', 'break', 'interrupted'], to: 'finished' },
    cancel: { from: ['scheduled', 'live', 'break', 'interrupted', 'postponed'], to: 'cancelled' },
  },
});
