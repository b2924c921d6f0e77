import type { Guest, Place } from '@frontrow/contracts/ticket';

const placeFields = { section: 'section', seatRow: 'row', seat: 'label', tier: 'tierName' } as const;
type Label = keyof typeof placeFields;
type Wish = Pick<Guest, Label>;

export function labelsOf(wish: Wish): Label[] {
  return (Object.keys(placeFields) as Label[]).filter((label) => wish[label]);
}

/** Gives each guest the first of `places` that fits their labels. Those who ask for more choose first. */
export function seatGuests<Wisher extends Wish>(guests: Wisher[], places: Place[]): Map<Wisher, Place> {
  const seated = new Map<Wisher, Place>();
  const given = new Set<Place>();
  const indexes = new Map<string, Map<string, Place[]>>();

  for (const guest of guests.toSorted((a, b) => precision(b) - precision(a))) {
    const labels = labelsOf(guest);
    const index = indexes.get(labels.join()) ?? indexBy(labels, places);
    indexes.set(labels.join(), index);
    const fitting = index.get(keyOf(labels.map((label) => guest[label]))) ?? [];
    let place = fitting.pop();
    while (place && given.has(place)) place = fitting.pop();
    if (!place) continue;
    given.add(place);
    seated.set(guest, place);
  }
  return seated;
}

function precision({ seat, seatRow, section, tier }: Wish): number {
  return (seat ? 8 : 0) + (seatRow ? 4 : 0) + (section ? 2 : 0) + (tier ? 1 : 0);
}

/** Each list is reversed, so that `pop` gives its first place. */
function indexBy(labels: Label[], places: Place[]): Map<string, Place[]> {
  const index = new Map<string, Place[]>();
  for (const place of places.toReversed()) {
    const key = keyOf(labels.map((label) => place[placeFields[label]]));
    if (!index.get(key)?.push(place)) index.set(key, [place]);
  }
  return index;
}

/** "a区", "第03排" and "Seat 12" are A, 3 and 12. */
function keyOf(texts: (string | undefined)[]): string {
  const plain = (text: string = ''): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s/g, '')
      .replace(/^(第|section|row|seat)(?=.)|(?<=.)(区|排|号座|座|号)$/g, '')
      .replace(/^0+(?=\d)/, '');
  return texts.map(plain).join('\n');
}
