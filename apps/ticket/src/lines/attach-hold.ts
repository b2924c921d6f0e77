import { invalidInput, notFound, Refusal } from '@frontrow/contracts';
import { holdEnded, holdOrdered, notOnSale, type Attachment, type Quote } from '@frontrow/contracts/ticket';
import { maskPerson } from '@frontrow/contracts/user';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { holdLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { lockHolds, type HoldRow } from '../holds/hold-row';
import { ShowCopies } from '../shows/show-copies';
import type { ShowCopy } from '../shows/show-copy';
import { Limits, pickSlots, refuseTaken, type UsedSlot } from './limits';
import { insertLines, lockLines, type NewLine } from './line-row';

type Request = Attachment & { holdId: string };
/** 'ask-again': another request in the same group attached this hold. */
type Outcome = Quote | Refusal | 'ask-again';

/** Hands a hold over to an order: its attendees claim their limits, and its seats get their prices. */
@Injectable()
export class AttachHold {
  private readonly groups = new Grouper<Request, Outcome>((requests) => this.writeByShow(requests));

  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly shows: ShowCopies,
    private readonly limits: Limits,
    private readonly policy: Policy,
  ) {}

  async attach(holdId: string, attachment: Attachment): Promise<Quote | Refusal> {
    const outcome = await this.groups.submit({ holdId, ...attachment });
    return outcome === 'ask-again' ? this.attach(holdId, attachment) : outcome;
  }

  private async writeByShow(requests: Request[]): Promise<Outcome[]> {
    const holds = await this.database.rows<Pick<HoldRow, 'id' | 'showId' | 'accountId'>>(
      'SELECT id, showId, accountId FROM hold WHERE id IN (?)',
      [requests.map(({ holdId }) => holdId)],
    );
    const showIdOf = ({ holdId, accountId }: Request): string | undefined =>
      holds.find((hold) => hold.id === holdId && hold.accountId === accountId)?.showId;
    const outcomes = new Map<Request, Outcome>();
    for (const showId of new Set(requests.flatMap((request) => showIdOf(request) ?? []))) {
      const copy = await this.shows.get(showId);
      const own = requests.filter((request) => showIdOf(request) === showId);
      await this.database.transaction((tx) => this.write(tx, copy, own, outcomes));
    }
    return requests.map((request) => outcomes.get(request) ?? notFound());
  }

  /** Judges requests in order of arrival, each as if those before it were already stored. A loser fails alone. */
  private async write(
    tx: Transaction,
    copy: ShowCopy,
    requests: Request[],
    outcomes: Map<Request, Outcome>,
  ): Promise<void> {
    const people = requests.flatMap(({ lines }) => lines.map(({ person }) => person.documentNumber));
    const hashes = new Map(people.map((number) => [number, this.limits.documentHash(copy, number)]));
    const holds = await lockHolds(
      tx,
      requests.map(({ holdId }) => holdId),
    );
    const used = await this.limits.usedSlots(
      tx,
      copy.id,
      requests.map(({ accountId }) => accountId),
    );
    const taken = await this.limits.takenDocuments(tx, copy.id, [...hashes.values()]);
    const expiresAt = new Date(Date.now() + this.policy.settings.orderTtlMs);
    const orderIds = new Map<string, string>();
    const claimed: NewLine[] = [];

    const judge = async (request: Request): Promise<Outcome> => {
      const hold = holds.get(request.holdId);
      if (hold?.status === 'attached' || hold?.status === 'confirmed') return repeat(tx, copy, hold, request);
      if (hold?.status !== 'open' || hold.expiresAt <= new Date()) return holdEnded();
      if (orderIds.has(hold.id)) return 'ask-again';
      const lines = draftLines(copy, hold, request, used, hashes);
      if (lines instanceof Refusal) return lines;
      const refusal = refuseTaken(taken, lines);
      if (refusal) return refusal;
      for (const { documentHash } of lines) taken.add(documentHash);
      orderIds.set(hold.id, request.orderId);
      claimed.push(...lines);
      return quote(copy, lines, expiresAt);
    };
    for (const request of requests) outcomes.set(request, await judge(request));
    if (orderIds.size === 0) return;

    await this.transitions.apply(tx, holdLifecycle, 'attach', {
      where: { id: [...orderIds.keys()] },
      set: { orderId: new PerRow('id', orderIds), expiresAt },
      expect: orderIds.size,
    });
    await insertLines(tx, claimed);
  }
}

function draftLines(
  copy: ShowCopy,
  hold: HoldRow,
  { orderId, accountId, lines: claims }: Attachment,
  used: UsedSlot[],
  hashes: Map<string, string>,
): NewLine[] | Refusal {
  if (claims.length !== hold.seats.length || !hold.seats.every((held) => claims.some(({ seat }) => seat === held))) {
    return invalidInput({ detail: 'Name one attendee for each held seat.' });
  }
  // A hold made before a pause or the sale's close may still be ordered.
  if (copy.show.status !== 'published') return notOnSale();
  const slots = pickSlots(
    copy,
    used.filter((slot) => slot.accountId === accountId),
    claims.length,
  );
  if (slots instanceof Refusal) return slots;

  const lines: NewLine[] = [];
  for (const [index, { id, seat, person }] of claims.entries()) {
    const priceFen = copy.priceFenOf(seat);
    if (priceFen === undefined) return notOnSale({ detail: 'This seat has no price yet.', seats: [seat] });
    const documentHash = hashes.get(person.documentNumber) as string;
    const owner = { orderId, holdId: hold.id, showId: copy.id, accountId, slot: slots[index] ?? null };
    lines.push({ id, ...owner, seat, priceFen, documentHash, attendee: maskPerson(person) });
  }
  return lines;
}

/** The same lines get the first answer, at the prices of that moment. */
async function repeat(
  tx: Transaction,
  copy: ShowCopy,
  hold: HoldRow,
  attachment: Attachment,
): Promise<Quote | Refusal> {
  const stored = await lockLines(tx, attachment.orderId);
  const lines = attachment.lines.flatMap((claim) => stored.find(({ id }) => id === claim.id) ?? []);
  const isSame = lines.length === stored.length && lines.length === attachment.lines.length;
  return isSame ? quote(copy, lines, hold.expiresAt) : holdOrdered({ subjects: [attachment.orderId] });
}

function quote(copy: ShowCopy, lines: NewLine[], expiresAt: Date): Quote {
  const places = lines.map(({ seat, priceFen }) => ({ ...copy.placeOf(seat), priceFen }));
  return { show: copy.show, places, expiresAt: expiresAt.toISOString() };
}
