import { shallowRef } from 'vue';

interface Confirmation {
  title: string;
  /** What will happen, and whether it can be undone. */
  message?: string;
  confirmLabel?: string;
  danger?: boolean;
  /** Asks for a note, for the record. */
  note?: 'required' | 'optional';
  /** Runs with the dialog open, so that a refusal is shown there. */
  run?: (note: string) => Promise<unknown>;
}

export const asking = shallowRef<Confirmation & { answer: (confirmed: boolean) => void }>();

/** True once it was confirmed and `run` has succeeded; false if it was cancelled. */
export function confirmAction(confirmation: Confirmation): Promise<boolean> {
  return new Promise((answer) => (asking.value = { ...confirmation, answer }));
}
