import { seatLifecycle, type StateOf } from '@frontrow/state-machine/lifecycles';

export type SeatStatus = StateOf<typeof seatLifecycle>;
/** Every seat that is not available, by its status. */
export type TakenSeats = Partial<Record<SeatStatus, number[]>>;

const CODES = Object.fromEntries(seatLifecycle.states.map((status, code) => [status, code])) as Record<
  SeatStatus,
  number
>;
const REREAD_AFTER_MS = 1000;
const TOO_OLD_AFTER_MS = 3000;
/** A seat can change hands on another instance between two reads, so who has it is believed only briefly. */
const HOLDER_BELIEVED_FOR_MS = 3000;

/**
 * One show's seat states in memory, so that a request that is bound to lose costs no I/O.
 * It never grants a seat. It learns of local commits at once, and of everything else by reading MySQL again.
 */
export class SeatHint {
  /** Rises whenever a state may have changed. */
  revision = 0;
  /** Told of each seat that has turned free, or has stopped being so. */
  onChange?: (seat: number) => void;
  private states: Uint8Array;
  private readonly holders = new Map<number, { accountId: string | null; knownAt: number }>();
  private readAt = 0;
  private reading?: Promise<void>;
  private notedWhileReading: [number[], SeatStatus][] = [];

  constructor(
    readonly seatCount: number,
    private readonly readTaken: () => Promise<TakenSeats>,
  ) {
    this.states = new Uint8Array(seatCount);
  }

  statusOf(seat: number): SeatStatus {
    return seatLifecycle.states[this.states[seat] ?? CODES.removed] ?? 'removed';
  }

  isFree(seat: number): boolean {
    return this.states[seat] === CODES.available;
  }

  countFree(): number {
    let free = 0;
    for (let seat = 0; seat < this.seatCount; seat++) if (this.isFree(seat)) free++;
    return free;
  }

  /** False when the seat may be this account's own, so that a holder's retry gets through to its first answer. */
  isSomeoneElses(seat: number, accountId: string): boolean {
    const state = this.states[seat];
    if (state !== CODES.held && state !== CODES.sold) return state !== CODES.available;
    const holder = this.holders.get(seat);
    return holder !== undefined && holder.accountId !== accountId;
  }

  note(seats: number[], status: SeatStatus): void {
    for (const seat of seats) {
      const wasFree = this.isFree(seat);
      this.states[seat] = CODES[status];
      if (wasFree !== this.isFree(seat)) this.onChange?.(seat);
    }
    if (status === 'available') for (const seat of seats) this.holders.delete(seat);
    if (this.reading) this.notedWhileReading.push([seats, status]);
    this.revision++;
  }

  noteHolder(seats: number[], accountId: string | null): void {
    const holder = { accountId, knownAt: Date.now() };
    for (const seat of seats) this.holders.set(seat, holder);
  }

  /** Returns something to wait for only when the hint is too old to use meanwhile. */
  keepFresh(): Promise<void> | undefined {
    const ageMs = Date.now() - this.readAt;
    if (ageMs > TOO_OLD_AFTER_MS) return this.reread();
    // If this fails, the hint grows too old, and the request that then waits for it reports the error.
    if (ageMs > REREAD_AFTER_MS && !this.reading) this.reread().catch(() => undefined);
    return undefined;
  }

  reread(): Promise<void> {
    return (this.reading ??= this.read().finally(() => {
      this.reading = undefined;
      this.notedWhileReading = [];
    }));
  }

  private async read(): Promise<void> {
    const taken = Object.entries(await this.readTaken()) as [SeatStatus, number[]][];
    const states = new Uint8Array(this.seatCount);
    for (const [status, seats] of taken) for (const seat of seats) states[seat] = CODES[status];
    // The read may have begun before these commits.
    for (const [seats, status] of this.notedWhileReading) for (const seat of seats) states[seat] = CODES[status];
    const before = this.states;
    this.states = states;
    for (let seat = 0; this.onChange && seat < this.seatCount; seat++) {
      if ((before[seat] === CODES.available) !== this.isFree(seat)) this.onChange(seat);
    }
    this.readAt = Date.now();
    this.revision++;
    for (const [seat, { knownAt }] of this.holders) {
      if (this.isFree(seat) || this.readAt - knownAt > HOLDER_BELIEVED_FOR_MS) this.holders.delete(seat);
    }
  }
}
