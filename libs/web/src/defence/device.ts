import { randomKey } from '../api/idempotency';
import { stored } from '../state/stored';

const id = stored<string>('device');
const fingerprint = stored<string>('fingerprint');

/** Empty on a site that never calls `identifyDevice`. */
export function deviceHeaders(): Record<string, string> {
  return {
    ...(id.value && { 'Device-Id': id.value }),
    ...(fingerprint.value && { 'Device-Fingerprint': fingerprint.value }),
  };
}

/** Gives this browser an id at once, and a fingerprint soon after. Only the fingerprint's hash leaves the page. */
export async function identifyDevice(): Promise<void> {
  id.value ??= randomKey();
  if (fingerprint.value) return;
  const { load } = await import('@fingerprintjs/fingerprintjs');
  // Unless told not to, the library reports to its maker.
  const options = { monitoring: false, debug: false };
  fingerprint.value = (await (await load(options)).get()).visitorId;
}
