import { showConfirmDialog } from 'vant';
import { common } from './messages';

/** Asks before something that cannot be undone. `verb` labels the button that goes ahead. */
export function confirmAction(message: string, verb: string): Promise<boolean> {
  // Vant puts the message itself in `aria-labelledby`, where an id belongs, which leaves the dialog without a name.
  const name = { 'aria-label': verb, 'aria-labelledby': '' };
  return showConfirmDialog({ message, confirmButtonText: verb, cancelButtonText: common('notNow'), ...name }).then(
    () => true,
    () => false,
  );
}
