import type { Schemas } from '@frontrow/web';
import { openDB, type DBSchema } from 'idb';

export interface StoredShow {
  show: Schemas['GateShow'];
  cursor: string;
  /** Whether the download has reached its end once. */
  complete: boolean;
  /** How many tickets it has brought so far. Counting the store would hold up scans. */
  downloaded: number;
  syncedAtMs: number;
}

export type StoredTicket = Schemas['ManifestTicket'] & { showId: string };

interface Stores extends DBSchema {
  shows: { key: string; value: StoredShow };
  tickets: { key: [string, string]; value: StoredTicket; indexes: { document: [string, string] } };
  unsent: { key: number; value: { id?: number; showId: string; scan: Schemas['OfflineScan'] } };
}

export const storage = openDB<Stores>('frontrow-gate', 1, {
  upgrade(database) {
    database.createObjectStore('shows', { keyPath: 'show.id' });
    const tickets = database.createObjectStore('tickets', { keyPath: ['showId', 'id'] });
    tickets.createIndex('document', ['showId', 'documentHash']);
    database.createObjectStore('unsent', { keyPath: 'id', autoIncrement: true });
  },
});

/** Unsent scans stay until the server has them. They name nobody. */
export async function dropShows(isDue: (show: Schemas['GateShow']) => boolean): Promise<void> {
  const database = await storage;
  for (const { show } of await database.getAll('shows')) {
    if (!isDue(show)) continue;
    const tx = database.transaction(['shows', 'tickets'], 'readwrite');
    await Promise.all([
      tx.objectStore('tickets').delete(IDBKeyRange.bound([show.id, ''], [show.id, '~'])),
      tx.objectStore('shows').delete(show.id),
      tx.done,
    ]);
  }
}
