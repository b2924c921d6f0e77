import { ID_PATTERN, notFound, Refusal } from '@frontrow/contracts';
import { addComp, importGuestList, previewGuestList } from '@frontrow/contracts/order';
import type { GuestCounts, GuestListPreview } from '@frontrow/contracts/order';
import { linesVoided, planComps, refuseGuestErrors } from '@frontrow/contracts/ticket';
import type { CompBatch, CompPlan, LinesVoided, ListedGuest } from '@frontrow/contracts/ticket';
import { maskPerson } from '@frontrow/contracts/user';
import { On, type Delivery } from '@frontrow/messaging';
import { derivedId } from '@frontrow/secrets';
import { idempotencyKey, Peers, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import type { GuestList } from '../guest-lists/read-guest-list';
import { BATCH_DEADLINE_MS, CompBatches } from './comp-batches';
import { CompOrders } from './comp-orders';
import { readTypedGuest, readUploadedGuests } from './read-guests';

const SAMPLE_SIZE = 100;

@Controller()
export class CompsController {
  constructor(
    private readonly batches: CompBatches,
    private readonly orders: CompOrders,
    private readonly peers: Peers,
  ) {}

  @Serve(previewGuestList)
  async preview({ params, query, body }: Call<typeof previewGuestList>): Promise<GuestListPreview | Refusal> {
    const list = await readUploadedGuests(body);
    if (list instanceof Refusal) return list;
    const batch = { ...query, showId: params.showId, guests: list.rows };
    const plan = await this.peers.call(planComps, { body: batch, deadlineMs: BATCH_DEADLINE_MS });
    return plan instanceof Refusal ? plan : toPreview(list, plan);
  }

  @Serve(importGuestList)
  async import(call: Call<typeof importGuestList>): Promise<GuestCounts | Refusal> {
    const list = await readUploadedGuests(call.body);
    if (list instanceof Refusal) return list;
    return list.errors.length > 0
      ? refuseGuestErrors(list.errors)
      : this.issue(call, { ...call.query, guests: list.rows });
  }

  @Serve(addComp)
  async add(call: Call<typeof addComp>): Promise<GuestCounts | Refusal> {
    const { guest: typed, ...terms } = call.body;
    const guest = readTypedGuest(typed);
    return guest instanceof Refusal ? guest : this.issue(call, { ...terms, guests: [guest] });
  }

  @On(linesVoided)
  followVoiding(voided: LinesVoided, delivery: Delivery): Promise<void> {
    return delivery.once((tx) => this.orders.followVoiding(tx, voided));
  }

  private async issue(
    call: Call<typeof addComp> | Call<typeof importGuestList>,
    batch: Omit<CompBatch, 'showId'>,
  ): Promise<GuestCounts | Refusal> {
    const { showId } = call.params;
    // A stored batch that `ticket` cannot even parse would be tried for ever.
    if (!ID_PATTERN.test(showId)) return notFound();
    return this.batches.issue(derivedId('comps', call.caller.id, idempotencyKey(call)), { ...batch, showId });
  }
}

function toPreview(list: GuestList, { seated, known, errors }: CompPlan): GuestListPreview {
  const guestAt = new Map(list.rows.map((guest) => [guest.row, guest]));
  const added = seated.map(({ row, place }) => ({ row, place, guest: guestAt.get(row) as ListedGuest }));
  return {
    added: added.length,
    known,
    withPhone: added.filter(({ guest }) => guest.phone).length,
    sample: added.slice(0, SAMPLE_SIZE).map(({ row, place, guest }) => ({ row, place, attendee: maskPerson(guest) })),
    errors: [...list.errors, ...errors].sort((a, b) => a.row - b.row),
  };
}
