import { parseCode, type Verdict } from '@frontrow/ticket-code';
import type { Schemas } from '@frontrow/web';
import { shallowReactive } from 'vue';
import type { Outcome } from '../../offline/judge-offline';
import { sync } from '../../offline/sync';
import { judge } from './judge';
import { signalOf, sound } from './signals';

type Shown = Pick<Schemas['ScanRequest'], 'code' | 'documentNumber'>;

export interface Scanning {
  outcome?: Outcome;
  error?: unknown;
  /** The half that has been shown so far, where the show wants a code and a document. */
  half?: Shown;
  /** Never throws. */
  present(shown: Shown): Promise<Verdict | undefined>;
  /** From a keyboard or a hand scanner, which may have read either. Where codes admit, only typing looks up a document. */
  type(line: string, byHand?: boolean): void;
  /** A supervisor has admitted the ticket on the screen. */
  overridden(): void;
}

const KEEP_HALF_MS = 45_000;
const incomplete: Verdict[] = ['needs_code', 'needs_document', 'stale_code'];
/** A card reader types the name and the address as well. */
const RESIDENT_ID = /\b\d{17}[\dX]\b/i;

export function useScanning(post: () => Pick<Schemas['ScanRequest'], 'gate' | 'direction'>): Scanning {
  let turn: Promise<Verdict | undefined> = Promise.resolve(undefined);
  let halfTimer: number | undefined;

  async function decide(latest: Shown): Promise<Verdict | undefined> {
    if (!sync.stored) return undefined;
    const shown = { ...scanning.half, ...latest };
    Object.assign(scanning, { outcome: undefined, error: undefined, half: undefined });
    clearTimeout(halfTimer);
    try {
      const wantsBoth = sync.stored.show.admitBy === 'both';
      const { verdict } = (scanning.outcome = await judge(sync.stored, { ...shown, ...post() }));
      if (wantsBoth && incomplete.includes(verdict))
        keepHalf(verdict === 'needs_document' ? shown : { documentNumber: shown.documentNumber });
      sound(signalOf(verdict));
      return verdict;
    } catch (error) {
      scanning.error = error;
      sound('stop');
      return undefined;
    }
  }

  function keepHalf(half: Shown): void {
    if (half.code || half.documentNumber) scanning.half = half;
    halfTimer = window.setTimeout(() => (scanning.half = undefined), KEEP_HALF_MS);
  }

  const scanning: Scanning = shallowReactive({
    present: (shown) => (turn = turn.then(() => decide(shown))),
    type(line, byHand) {
      const isCode = parseCode(line) || (sync.stored?.show.admitBy === 'code' && !byHand);
      const documentNumber = RESIDENT_ID.exec(line)?.[0] ?? line.slice(0, 100);
      void scanning.present(isCode ? { code: line.slice(0, 1000) } : { documentNumber });
    },
    overridden() {
      scanning.outcome = { ...scanning.outcome, verdict: 'admitted', lastPassage: undefined };
      scanning.half = undefined;
      sound('pass');
    },
  });
  return scanning;
}
