import { ApiError, api, isRefusal, nowMs, signedIn, type Schemas } from '@frontrow/web';
import { shallowReactive } from 'vue';
import { dropShows, storage, type StoredShow } from './storage';

const SCANS_A_REQUEST = 500;

interface SyncState {
  online: boolean;
  unsent: number;
  /** Of the show that is open. */
  stored?: StoredShow;
  error?: unknown;
}

export const sync = shallowReactive<SyncState>({ online: false, unsent: 0 });

let openShowId: string | undefined;
let turn = Promise.resolve();

/** Drops the shows that are over, sends what was judged here, and then brings the open show up to date. */
export async function synchronise(showId: string | undefined): Promise<void> {
  if (showId !== openShowId) Object.assign(sync, { stored: undefined, error: undefined });
  openShowId = showId;
  await dropShows(({ endsAt }) => Date.parse(endsAt) <= nowMs());
  await readStorage();
  return (turn = turn.then(exchange));
}

async function exchange(): Promise<void> {
  if (!signedIn.value) return;
  try {
    await sendUnsent();
    while (openShowId && (await download(openShowId)));
    Object.assign(sync, { online: true, error: undefined });
  } catch (error) {
    Object.assign(sync, { online: error instanceof ApiError && !error.unsettled, error });
    const showId = openShowId;
    if (isRefusal(error, 'SHOW_IS_OVER')) await dropShows(({ id }) => id === showId);
  }
}

async function readStorage(): Promise<void> {
  const [database, showId] = [await storage, openShowId];
  sync.unsent = await database.count('unsent');
  if (!showId) return;
  const stored = await database.get('shows', showId);
  if (showId === openShowId) sync.stored = stored;
}

async function sendUnsent(): Promise<void> {
  const database = await storage;
  for (;;) {
    const oldest = await database.getAll('unsent', null, SCANS_A_REQUEST);
    const showId = oldest[0]?.showId;
    if (!showId) return;
    const batch = oldest.filter((each) => each.showId === showId);
    const request = {
      params: { path: { showId } },
      body: { scans: batch.map(({ scan }) => scan) },
      retry: false,
    } as const;
    await api.put('/api/gate/shows/{showId}/offline-scans', request).catch((error: unknown) => {
      // Scans of a show that the server does not have would hold up all the others for ever.
      if (!isRefusal(error, 'NOT_FOUND')) throw error;
    });
    const tx = database.transaction('unsent', 'readwrite');
    await Promise.all([...batch.map(({ id = 0 }) => tx.store.delete(id)), tx.done]);
    sync.unsent = await database.count('unsent');
  }
}

/** One page. Returns whether there is more. */
async function download(showId: string): Promise<boolean> {
  const before = await (await storage).get('shows', showId);
  const params = { path: { showId }, query: { after: before?.cursor } };
  const page = await api.get('/api/gate/shows/{showId}/manifest', { params, retry: false });
  if (!signedIn.value) return false;
  sync.online = true;
  // Document hashes come and go with the way of admitting, so a change to it starts the download again.
  const isOutdated = !!before && before.show.documentKey !== page.show.documentKey;
  if (isOutdated) await dropShows(({ id }) => id === showId);
  else await keep(page, before);
  await readStorage();
  return isOutdated || page.more;
}

async function keep({ show, tickets, cursor, more }: Schemas['Manifest'], before?: StoredShow): Promise<void> {
  const tx = (await storage).transaction(['shows', 'tickets', 'unsent'], 'readwrite');
  const store = tx.objectStore('tickets');
  const unsent = new Set((await tx.objectStore('unsent').getAll()).map(({ scan }) => scan.ticketId));
  for (const ticket of tickets) {
    // The server's news must not reopen a ticket that passed here a moment ago.
    const own = unsent.has(ticket.id) && ticket.status !== 'void' && (await store.get([show.id, ticket.id]));
    const passed = own && own.lastPassage && { status: own.status, lastPassage: own.lastPassage };
    void store.put({ ...ticket, ...passed, showId: show.id });
  }
  const [complete, downloaded] = [before?.complete || !more, (before?.downloaded ?? 0) + tickets.length];
  void tx.objectStore('shows').put({ show, cursor, complete, downloaded, syncedAtMs: nowMs() });
  await tx.done;
}
