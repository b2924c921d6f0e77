/** Each is well above the largest stadium's needs. */
export const PLAN_LIMITS = {
  bytes: 100_000_000,
  seats: 200_000,
  rows: 50_000,
  sections: 2_000,
  tiers: 200,
  gates: 200,
  shapes: 10_000,
  polygonPoints: 5_000,
  labelLength: 64,
  textLength: 200,
  coordinate: 10_000_000,
} as const;
