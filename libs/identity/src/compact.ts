/** Full-width to ASCII and upper case, without the spaces, dashes and invisible marks that come with pasting. */
export function compact(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}
