import { notFound, type Page, type Refusal } from '@frontrow/contracts';
import { joinQueue, listOwnPlaces, readQueue, readWaitingRoom, setAdmissionRate } from '@frontrow/contracts/ticket';
import type { QueuePlace, WaitingRoomState } from '@frontrow/contracts/ticket';
import { Serve, type Call, type Encoded } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { SaleCopies } from '../admission/sale-copies';
import { JoinQueue } from './join-queue';
import { Rooms } from './rooms';
import { Turns } from './turns';
import { WatchQueue } from './watch-queue';

@Controller()
export class WaitingRoomController {
  constructor(
    private readonly sales: SaleCopies,
    private readonly joining: JoinQueue,
    private readonly watching: WatchQueue,
    private readonly turns: Turns,
    private readonly rooms: Rooms,
  ) {}

  @Serve(joinQueue)
  join(call: Call<typeof joinQueue>): Promise<QueuePlace | Refusal> {
    return this.joining.join(call.caller.id, call.params.saleId, call.body.phaseId, call);
  }

  @Serve(listOwnPlaces)
  async listPlaces({ caller, params }: Call<typeof listOwnPlaces>): Promise<Page<QueuePlace> | Refusal> {
    const sale = await this.sales.find(params.saleId);
    return sale ? { items: await this.turns.placesOf(caller.id, sale.phases), next: null } : notFound();
  }

  @Serve(readQueue)
  poll({ params }: Call<typeof readQueue>): Promise<Encoded | Refusal> {
    return this.watching.forFans(params.saleId);
  }

  @Serve(readWaitingRoom)
  watch({ params }: Call<typeof readWaitingRoom>): Promise<WaitingRoomState | Refusal> {
    return this.watching.forStaff(params.saleId);
  }

  @Serve(setAdmissionRate)
  async setRate({ params, body }: Call<typeof setAdmissionRate>): Promise<Refusal | undefined> {
    const phase = await this.sales.findPhase(params.saleId, params.phaseId);
    if (!phase) return notFound();
    await this.rooms.fixRate(phase, body.fixedPerMinute);
    return undefined;
  }
}
