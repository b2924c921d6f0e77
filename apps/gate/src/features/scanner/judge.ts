import { api, ApiError, randomKey, type Schemas } from '@frontrow/web';
import { judgeOffline, rememberPassage, type Outcome } from '../../offline/judge-offline';
import type { StoredShow } from '../../offline/storage';
import { sync } from '../../offline/sync';

/** As long as a queue can be kept waiting. After one such wait, scans are judged here until a sync succeeds. */
const PATIENCE_MS = 2500;

/** Both tries share a key, so a scan whose reply was lost is not counted twice at sync. */
export async function judge(stored: StoredShow, body: Schemas['ScanRequest']): Promise<Outcome> {
  const [key, showId] = [randomKey(), stored.show.id];
  // While anything is unsent, this device knows of entries that the server does not.
  if (!sync.online || sync.unsent > 0) return judgeOffline(stored, key, body);
  try {
    const options = { headers: { 'Idempotency-Key': key }, timeoutMs: PATIENCE_MS, retry: false } as const;
    const outcome = await api.post('/api/gate/shows/{showId}/scans', {
      params: { path: { showId } },
      body,
      ...options,
    });
    await rememberPassage(showId, outcome, body.gate);
    return outcome;
  } catch (error) {
    if (!(error instanceof ApiError && error.unsettled)) throw error;
    sync.online = false;
    return judgeOffline(stored, key, body);
  }
}
