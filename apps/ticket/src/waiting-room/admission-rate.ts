const SEATS_A_FAN = 2;
/** Missing buyers are called over a sixth of a minute, which leaves them time to show up before more are. */
const FILLS_A_MINUTE = 6;
const LEAST_PER_MINUTE = 60;

export interface Conditions {
  freeSeats: number;
  /** Fans who have just begun their turn, and so are about to take some of those seats. */
  choosing: number;
  /** From 0 to 1. */
  health: number;
  mostPerMinute: number;
  fixedPerMinute: number | null;
}

/** Places to call in a minute. Fans who never answer their call count for nothing, so the queue moves past them. */
export function admissionRate({ freeSeats, choosing, health, mostPerMinute, fixedPerMinute }: Conditions): number {
  if (freeSeats === 0) return 0;
  if (fixedPerMinute !== null) return fixedPerMinute;
  const missing = Math.ceil(freeSeats / SEATS_A_FAN) - choosing;
  if (missing <= 0) return 0;
  return health * Math.min(mostPerMinute, Math.max(LEAST_PER_MINUTE, missing * FILLS_A_MINUTE));
}
