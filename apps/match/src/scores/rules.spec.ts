import { nextStatuses, playStatuses } from '@frontrow/score';
import { actionBetween } from './rules';

it.each(playStatuses)('offers the scorer exactly what the lifecycle allows from %s', (from) => {
  expect(playStatuses.filter((to) => actionBetween(from, to))).toEqual(nextStatuses[from]);
});
