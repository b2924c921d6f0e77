import { showConfirmDialog } from 'vant';
import { common } from './messages';

/** Asks before something that cannot be undone. `verb` labels the button that goes ahead. */
export function confirmAction(message: string, verb: string): Promise<boolean> {
  return showConfirmDialog({ message, confirmButtonText: verb, cancelButtonText: common('notNow') }).then(
    () => true,
    () => false,
  );
}
