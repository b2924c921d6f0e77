import { type Layout, SeatFlag, type Tier } from '../layout';
import { checkLayout } from '../reading/check-layout';
import { hasFlag, noSeats, pushSeat, type Seat, seatAt, seatKey, seatsWhere } from '../seats';

/**
 * Renumbers `next`, a plan imported again, so that each seat of `previous` keeps its index. Seats are matched by
 * section, row and label; those that are gone stay as removed, and new ones come last. What the plan format cannot
 * hold is carried over: flags, gates, the focal point, and the ids and names of tiers.
 */
export function alignLayout(previous: Layout, next: Layout): Layout {
  const tiers = alignTiers(previous.tiers, next.tiers);
  const gates = [...new Set([...previous.gates, ...next.gates])];
  const aligned = { ...next, focalPoint: previous.focalPoint, tiers: tiers.all, gates };
  Object.assign(aligned, { sections: [...next.sections], rows: [...next.rows], seats: noSeats() });
  const incoming = (seat: number): Seat => {
    const found = seatAt(next, seat);
    return {
      ...found,
      tier: tiers.ofNext[found.tier] ?? -1,
      gate: gates.findIndex((gate) => gate === next.gates[found.gate]),
    };
  };

  const matches = matchSeats(previous, next);
  const rowForGone = goneRows(previous, aligned);
  previous.seats.x.forEach((_, seat) => {
    const [old, match] = [seatAt(previous, seat), matches.get(seat)];
    if (match === undefined)
      return pushSeat(aligned.seats, { ...old, row: rowForGone(old.row), flags: old.flags | SeatFlag.removed });
    const fresh = incoming(match);
    const flags = old.flags & ~SeatFlag.removed || fresh.flags;
    pushSeat(aligned.seats, { ...fresh, flags, gate: old.gate < 0 ? fresh.gate : old.gate });
  });
  const matched = new Set(matches.values());
  for (const seat of seatsWhere(next, (seat) => !matched.has(seat))) pushSeat(aligned.seats, incoming(seat));
  return checkLayout(aligned);
}

/** Maps seats of `previous` to seats of `next`. Seats that read alike, as hidden ones do, are paired in order. */
function matchSeats(previous: Layout, next: Layout): Map<number, number> {
  const waiting = new Map<string, number[]>();
  for (const seat of seatsWhere(next, () => true).reverse()) {
    const key = seatKey(next, seat);
    const alike = waiting.get(key);
    if (alike) alike.push(seat);
    else waiting.set(key, [seat]);
  }
  const matches = new Map<number, number>();
  // Live seats choose first: they may have been sold.
  for (const removed of [false, true]) {
    previous.seats.x.forEach((_, seat) => {
      if (hasFlag(previous, seat, SeatFlag.removed) !== removed) return;
      const match = waiting.get(seatKey(previous, seat))?.pop();
      if (match !== undefined) matches.set(seat, match);
    });
  }
  return matches;
}

function alignTiers(previous: readonly Tier[], next: readonly Tier[]): { all: Tier[]; ofNext: number[] } {
  const all = [...previous];
  const ofNext = next.map((tier) => {
    const byId = previous.findIndex(({ id }) => id === tier.id);
    if (byId >= 0) return byId;
    const byName = previous.findIndex(({ id, name }) => name === tier.name && !next.some((other) => other.id === id));
    return byName >= 0 ? byName : all.push(tier) - 1;
  });
  return { all, ofNext };
}

/** A gone seat must still be described on old orders, so its row and section are copied into `aligned`, undrawn. */
function goneRows(previous: Layout, aligned: Layout): (row: number) => number {
  const sections = new Map(aligned.sections.map(({ name, unnumbered }, index) => [`${unnumbered} ${name}`, index]));
  const rows = new Map(aligned.rows.map(({ section, label }, index) => [`${section} ${label}`, index]));
  const indexIn = <T>(known: Map<string, number>, list: T[], key: string, item: T): number => {
    const index = known.get(key) ?? list.push(item) - 1;
    known.set(key, index);
    return index;
  };
  return (row) => {
    const { label = '', section: oldSection = -1 } = previous.rows[row] ?? {};
    const { name = '', unnumbered = false } = previous.sections[oldSection] ?? {};
    const section = indexIn(sections, aligned.sections, `${unnumbered} ${name}`, { name, unnumbered, outline: [] });
    return indexIn(rows, aligned.rows, `${section} ${label}`, { section, label });
  };
}
