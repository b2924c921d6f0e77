import { unpricedTiers } from '../shows/show-rules';
import { blocker, warning, type ShowCheck } from './show-check';

const goesAhead: ShowCheck = ({ status, endsAt }) => {
  if (status === 'cancelled') return [blocker('CANCELLED', '场次已取消。', 'The show is cancelled.')];
  return Date.parse(endsAt) > Date.now()
    ? []
    : [blocker('ENDED', '场次的结束时间已过。', 'The show has already ended.')];
};

const hasMatches: ShowCheck = ({ matches, doorsAt, endsAt }) => {
  if (matches.length === 0) return [blocker('NO_MATCHES', '还没有比赛。', 'The show has no match.')];
  if (matches.every(({ startsAt }) => startsAt >= doorsAt && startsAt < endsAt)) return [];
  return [
    warning(
      'MATCH_OUTSIDE',
      '有比赛在入场前或散场后开始。',
      'A match starts before the doors open or after the show ends.',
    ),
  ];
};

const hasPrices: ShowCheck = (show) => {
  if (show.tiers.length === 0) return [blocker('NO_SEATS', '座位图里没有座位。', 'The seating plan has no seats.')];
  const free = show.tiers.filter(({ id }) =>
    show.prices.some(({ tierId, priceFen }) => tierId === id && priceFen === 0),
  );
  return [
    ...unpricedTiers(show).map(({ name }) =>
      blocker('TIER_UNPRICED', `票档“${name}”还没有定价。`, `The tier "${name}" has no price.`),
    ),
    ...free.map(({ name }) => warning('TIER_FREE', `票档“${name}”是免费的。`, `The tier "${name}" is free.`)),
  ];
};

const hasPoster: ShowCheck = ({ posterUrl }) =>
  posterUrl ? [] : [warning('NO_POSTER', '还没有海报。', 'The show has no poster.')];

const canSell: ShowCheck = ({ endsAt }, sale) => {
  if (!sale)
    return [
      warning(
        'NO_SALE',
        '还没有安排开售：观众能看到场次，但不能购票。',
        'The show is in no sale: fans will see it but cannot buy.',
      ),
    ];
  if (sale.closesAt <= new Date())
    return [blocker('SALE_OVER', '停售时间已过。', "The sale's closing time has passed.")];
  if (sale.opensAt < new Date(endsAt)) return [];
  return [blocker('SALE_TOO_LATE', '开售时间晚于散场时间。', 'The sale opens after the show has ended.')];
};

export const basicChecks = [goesAhead, hasMatches, hasPrices, hasPoster, canSell];
