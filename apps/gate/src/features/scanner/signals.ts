import type { Verdict } from '@frontrow/ticket-code';
import { isPass } from '../../offline/judge-offline';

export type Signal = 'pass' | 'wait' | 'stop';

/** Refusals that the fan can put right without a supervisor. */
const mendable: Verdict[] = [
  'wrong_gate',
  'stale_code',
  'needs_code',
  'needs_document',
  'needs_network',
  'doors_not_open',
];

const sounds: Record<Signal, { hertz: number[]; noteSeconds: number; vibration: number[] }> = {
  pass: { hertz: [880, 1320], noteSeconds: 0.1, vibration: [60] },
  wait: { hertz: [620, 620], noteSeconds: 0.16, vibration: [120, 60, 120] },
  stop: { hertz: [260, 200, 160], noteSeconds: 0.24, vibration: [500] },
};

let audio: AudioContext | undefined;

export function signalOf(verdict: Verdict): Signal {
  if (isPass(verdict)) return 'pass';
  return mendable.includes(verdict) ? 'wait' : 'stop';
}

/** Browsers stay silent until this has run inside a tap or a key press. */
export function wakeSpeaker(): void {
  void (audio ??= new AudioContext()).resume();
}

export function sound(signal: Signal): void {
  if (!audio) return;
  const { hertz, noteSeconds, vibration } = sounds[signal];
  for (const [index, frequency] of hertz.entries()) {
    const note = new OscillatorNode(audio, { type: 'square', frequency });
    note.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
    note.start(audio.currentTime + index * noteSeconds);
    note.stop(audio.currentTime + (index + 0.8) * noteSeconds);
  }
  // iPhones have none.
  navigator.vibrate?.(vibration);
}
