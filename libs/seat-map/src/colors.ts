const TIER_COLORS = ['#f59f00', '#f03e3e', '#1c7ed6', '#37b24d', '#ae3ec9', '#0ca678', '#f76707', '#4263eb'];

export const SHAPE_COLOR = '#495057';

export function tierColor(index: number): string {
  return TIER_COLORS[index % TIER_COLORS.length] ?? SHAPE_COLOR;
}

/** Colours end up in styles, so only `#rrggbb` is stored. Short forms are widened and alpha is dropped. */
export function toHexColor(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(value.trim().toLowerCase())?.[1];
  return digits && `#${(digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).slice(0, 6)}`;
}
