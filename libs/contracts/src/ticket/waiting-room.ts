import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('ticket');

export const noWaitingRoom = refusal('NO_WAITING_ROOM', 409, 'This sale has no waiting room.');
export const queueFirst = refusal('QUEUE_FIRST', 403, 'Join the queue first.');
export const notYourTurn = refusal('NOT_YOUR_TURN', 403, 'Your place has not been called yet.');
export const turnOver = refusal('TURN_OVER', 403, 'Your turn is over. Join the queue again.');

export const seatOutlooks = ['free', 'held', 'sold'] as const;
export const MOST_ADMISSIONS_PER_MINUTE = 600_000;

export class PhaseChoice {
  @Id({ doc: "A presale's id, or the sale's own for its public phase." }) phaseId!: string;
}

export class PhaseProgress extends PhaseChoice {
  @Text({ doc: 'The SHA-256 of the seed.' }) seedHash!: string;
  @Text({ nullable: true, doc: 'Null until the opening.' }) seed!: string | null;
  @Int({ nullable: true, doc: 'How many arrived before the opening. Null until then.' }) shuffled!: number | null;
  @Int() joined!: number;
  @Int({ doc: 'Places up to this one may ask for their pass.' }) called!: number;
  @Int({ doc: 'How many places have lately been called in a minute.' }) perMinute!: number;
}

export class QueueProgress {
  @OneOf(seatOutlooks, { doc: '`held`: none is free, but some may come back.' })
  seats!: (typeof seatOutlooks)[number];
  @Flag() paused!: boolean;
  @Nested(PhaseProgress, { list: true, doc: 'Empty if the sale has no waiting room.' }) phases!: PhaseProgress[];
}

export const readQueue = route({
  method: 'GET',
  path: '/api/sales/:saleId/queue',
  summary: "Poll a sale's queue. Everyone gets the same answer, from which a fan's place follows",
  access: 'anyone',
  reply: QueueProgress,
});

export class QueuePlace extends PhaseChoice {
  @Int({ doc: 'From 1, in order of joining. The shuffle turns it into a place.' }) arrival!: number;
  @Instant({ nullable: true, doc: 'Null until the fan first asks for their pass.' }) turnEndsAt!: string | null;
}

export const joinQueue = route({
  method: 'POST',
  path: '/api/sales/:saleId/places',
  summary: 'Join the queue. A fan who is in it keeps their place; one whose turn is over goes to the back',
  access: 'fan',
  body: PhaseChoice,
  reply: QueuePlace,
});

export const listOwnPlaces = route({
  method: 'GET',
  path: '/api/sales/:saleId/places',
  summary: "List my places in a sale's queue: at most one for each phase",
  access: 'fan',
  reply: pageOf(QueuePlace),
});

export class AdmissionRate {
  @Int({ nullable: true, max: MOST_ADMISSIONS_PER_MINUTE, doc: 'Null follows seats and health; 0 calls nobody.' })
  fixedPerMinute!: number | null;
}

export class RoomState extends AdmissionRate {
  @Nested(PhaseProgress) progress!: PhaseProgress;
  @Int({ doc: 'Fans whose pass is still good.' }) inside!: number;
  @Int({ doc: 'Below 100 while slow holds keep the rate down.' }) healthPercent!: number;
}

export class WaitingRoomState {
  @Int() freeSeats!: number;
  @Int() heldSeats!: number;
  @Nested(RoomState, { list: true }) rooms!: RoomState[];
}

export const readWaitingRoom = route({
  method: 'GET',
  path: '/api/admin/sales/:saleId/waiting-room',
  summary: "Watch a published sale's waiting room",
  access: ['operator', 'support'],
  reply: WaitingRoomState,
});

export const setAdmissionRate = route({
  method: 'PUT',
  path: '/api/admin/sales/:saleId/waiting-room/:phaseId',
  summary: 'Fix the rate at which a phase calls its fans, or make it automatic again',
  access: ['operator'],
  body: AdmissionRate,
});
