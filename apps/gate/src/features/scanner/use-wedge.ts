import { onScopeDispose } from 'vue';

/** A hand scanner types without a pause, so whatever came before one was a stray key. */
const LONGEST_PAUSE_MS = 1000;

/** Hears a scanner that acts as a keyboard. It needs no field in focus, so no input method gets in its way. */
export function useWedge(onLine: (line: string) => void): void {
  let line = '';
  let lastKeyAt = 0;

  function hear(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    if (event.timeStamp - lastKeyAt > LONGEST_PAUSE_MS) line = '';
    lastKeyAt = event.timeStamp;
    if (event.key.length === 1 && (line || event.key !== ' ')) line += event.key;
    else if (line && ['Enter', 'Tab'].includes(event.key)) {
      onLine(line);
      line = '';
    } else return;
    // Or the keys would work whichever list or button was touched last.
    event.preventDefault();
  }

  addEventListener('keydown', hear);
  onScopeDispose(() => removeEventListener('keydown', hear));
}
