import { distance } from '../geometry/points';
import { type Layout, SeatFlag } from '../layout';
import { hasFlag, isUnnumbered, positionOf, sectionOf } from '../seats';
import { Candidates, Fit, type Ranking, rankSeats } from './candidates';
import { ACCESSIBLE, type IsFree, strandedBy } from './stranded-seats';

export interface SeatWish {
  size: number;
  tierId?: string;
  supporters?: 'A' | 'B';
  /** An index into `layout.sections`, numbered or not. */
  section?: number;
  allowSplit?: boolean;
  lane?: Lane;
}

/** Finders that cannot see each other's choices each try their own share of the rows first: every `of`-th one. */
export interface Lane {
  index: number;
  of: number;
}

/** In the order tried. The last three split the party. */
export type SeatingStep = 'together' | 'unnumbered' | 'across-aisle' | 'nearby' | 'scattered';

export type BestSeats =
  { found: true; step: SeatingStep; seats: number[] } | { found: false; reason: 'SPLIT_NEEDED' | 'NOT_ENOUGH_SEATS' };

/** A tidy stretch is part of a run that strands no seat and has a full view. */
type Stretch = 'tidy' | 'run' | 'row' | 'hidden';

const MAX_PARTY = 100;
/** Each list costs a byte a seat. The oldest is dropped, and made again if it is asked for. */
const MAX_LISTS = 512;
/** How far a "nearby" seat may be from the rest of the party, and how far along the line of seats to look for one. */
const NEARBY = { pitches: 4, places: 300 };

/**
 * Finds the best free seats of one show. It only proposes: make `isFree` false for them before the next call, and
 * call `changed` for each seat whose `isFree` changes, or good seats are passed over.
 */
export class BestAvailable {
  private readonly ranking: Ranking;
  private readonly areas: number[];
  private readonly lists = new Map<string, Candidates>();

  constructor(
    private readonly layout: Layout,
    private readonly isFree: IsFree,
  ) {
    this.ranking = rankSeats(layout);
    this.areas = layout.sections.flatMap(({ unnumbered }, section) => (unnumbered ? section : []));
  }

  find({ lane, ...wish }: SeatWish): BestSeats {
    if (!Number.isInteger(wish.size) || wish.size < 1 || wish.size > MAX_PARTY) {
      throw new RangeError(`A party is 1 to ${MAX_PARTY} people, not ${wish.size}`);
    }
    const whole =
      found('together', this.laneFirst(lane, wish, 'tidy') ?? this.laneFirst(lane, wish, 'run')) ??
      found('unnumbered', (lane && this.inOneArea({ ...wish, lane })) ?? this.inOneArea(wish));
    if (whole) return whole;
    const split =
      found('across-aisle', this.best(wish, 'row', wish.size)) ??
      found('nearby', this.nearby(wish)) ??
      found('scattered', this.gather(wish, 'run'));
    if (!split) return { found: false, reason: 'NOT_ENOUGH_SEATS' };
    return wish.allowSplit ? split : { found: false, reason: 'SPLIT_NEEDED' };
  }

  changed(seat: number): void {
    const place = this.ranking.places[seat] ?? -1;
    if (place < 0) return;
    const change = this.isFree(seat) ? 'freed' : 'taken';
    for (const list of this.lists.values()) list[change](place);
  }

  private laneFirst(lane: Lane | undefined, wish: SeatWish, stretch: Stretch): number[] | undefined {
    return (lane && this.best({ ...wish, lane }, stretch, wish.size)) ?? this.best(wish, stretch, wish.size);
  }

  private inOneArea(wish: SeatWish): number[] | undefined {
    for (const section of this.areas) {
      const seats = (wish.section ?? section) === section && this.gather({ ...wish, section }, 'hidden');
      if (seats) return seats;
    }
    return undefined;
  }

  /** The largest group that can sit together, and the free seats closest around it. */
  private nearby(wish: SeatWish): number[] | undefined {
    const { layout, ranking } = this;
    const group = this.largest(wish, 'run', wish.size, []) ?? [];
    const middle = group[group.length >> 1];
    if (middle === undefined) return undefined;
    const place = ranking.places[middle] ?? 0;
    const suits = this.suits({ ...wish, section: sectionOf(layout, middle) });
    const away = (seat: number): number => distance(positionOf(layout, seat), positionOf(layout, middle));
    const others = ranking.seats
      .slice(Math.max(0, place - NEARBY.places), place + NEARBY.places)
      .filter((seat) => suits(seat) && !group.includes(seat) && away(seat) <= NEARBY.pitches * ranking.pitch)
      .sort((a, b) => away(a) - away(b));
    return group.length + others.length >= wish.size ? [...group, ...others].slice(0, wish.size) : undefined;
  }

  /** Seats the party in groups as large as can be had. */
  private gather(wish: SeatWish, stretch: Stretch): number[] | undefined {
    const seats: number[] = [];
    while (seats.length < wish.size) {
      const group = this.largest(wish, stretch, stretch === 'hidden' ? 1 : wish.size - seats.length, seats);
      if (!group) return undefined;
      seats.push(...group);
    }
    return seats;
  }

  private largest(wish: SeatWish, stretch: Stretch, most: number, except: number[]): number[] | undefined {
    for (let size = most; size > 0; size--) {
      const seats = this.best(wish, stretch, size, except);
      if (seats) return seats;
    }
    return undefined;
  }

  private best(wish: SeatWish, stretch: Stretch, size: number, except: number[] = []): number[] | undefined {
    const key = `${stretch} ${size} ${wish.section} ${wish.supporters} ${wish.lane?.index}/${wish.lane?.of} ${wish.tierId}`;
    return (this.lists.get(key) ?? this.addList(key, wish, stretch, size)).best(except);
  }

  private addList(key: string, wish: SeatWish, stretch: Stretch, size: number): Candidates {
    const { layout, ranking } = this;
    const suits = this.suits(wish);
    const seatAt = (place: number): number => ranking.seats[place] ?? -1;
    const lineOf = (place: number): number | undefined =>
      stretch === 'row' ? layout.seats.row[seatAt(place)] : ranking.runs[place];
    const { index = 0, of = 1 } = wish.lane ?? {};
    const list = new Candidates(ranking, size, (first) => {
      if (lineOf(first) !== lineOf(first + size - 1) || (ranking.runs[first] ?? 0) % of !== index) return Fit.no;
      for (let place = first; place < first + size; place++) if (!suits(seatAt(place))) return Fit.no;
      if (isUnnumbered(layout, seatAt(first)) !== (stretch === 'hidden')) return Fit.no;
      if (stretch !== 'tidy') return Fit.yes;
      const seats = ranking.seats.slice(first, first + size);
      if (seats.some((seat) => hasFlag(layout, seat, SeatFlag.restrictedView))) return Fit.no;
      return strandedBy(layout, this.isFree, seats).length > 0 ? Fit.strands : Fit.yes;
    });
    const [oldest = ''] = this.lists.keys();
    if (this.lists.size >= MAX_LISTS) this.lists.delete(oldest);
    this.lists.set(key, list);
    return list;
  }

  private suits({ tierId, supporters, section }: SeatWish): IsFree {
    const { layout, isFree } = this;
    const tier = layout.tiers.findIndex(({ id }) => id === tierId);
    const zone = supporters && SeatFlag[`supporters${supporters}`];
    return (seat) =>
      (tierId === undefined || layout.seats.tier[seat] === tier) &&
      (section === undefined || sectionOf(layout, seat) === section) &&
      (!zone || hasFlag(layout, seat, zone)) &&
      !hasFlag(layout, seat, ACCESSIBLE) &&
      isFree(seat);
  }
}

function found(step: SeatingStep, seats: number[] | undefined): BestSeats | undefined {
  return seats && { found: true, step, seats };
}
