import type { MatchEvent, Pair } from '@frontrow/score';

/** Offered first by a WebSocket client. Its token, if any, comes second: browsers can set no other header. */
export const SUBPROTOCOL = 'frontrow';
export const MOST_WATCHED_MATCHES = 20;
export const MISSED_BEATS_TO_CLOSE = 3;

/** What of a fan's own has changed. A nudge says no more than this, and the page reads the rest. */
export type NudgeTopic = 'purchases' | 'inbox' | 'follows';

/** Whatever accompanies a match but is not its score. Asides have no sequence, and may be lost. */
export type Aside =
  | { kind: 'commentary'; id: string; language: 'zh' | 'en'; text: string; createdAt: string }
  | { kind: 'comment'; id: string; text: string }
  | { kind: 'withdrawn'; id: string }
  | { kind: 'cheers'; cheers: Pair };

export type LiveMessage =
  | { type: 'hello'; beatMs: number; signedIn: boolean }
  | { type: 'beat' }
  | { type: 'refused'; code: string; retryAfterSeconds?: number }
  /** Replaces what the client has. */
  | { type: 'snapshot'; match: string; events: MatchEvent[] }
  /** Continues what the client has. */
  | { type: 'events'; match: string; events: MatchEvent[] }
  | { type: 'asides'; match: string; asides: Aside[] }
  | { type: 'nudge'; topic: NudgeTopic }
  /** Nudges or asides may have been lost. */
  | { type: 'missed' };
