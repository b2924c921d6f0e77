import { signedIn } from '@frontrow/web';
import { onBeforeUnmount } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
import { confirmAction } from '@/shared';
import { e } from './messages';
import type { Draft } from './use-draft';

/** Keeps work from being lost: Ctrl+Z undoes, and leaving with unsaved changes asks first. */
export function useEditorGuards(draft: Draft, isUnsaved: () => boolean): void {
  const listening = new AbortController();
  const { signal } = listening;
  onBeforeUnmount(() => listening.abort());

  function press(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest('input[type=text]:not([readonly]), [role=dialog]');
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    draft[event.shiftKey ? 'redo' : 'undo']();
  }

  addEventListener('keydown', press, { signal });
  addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault(), { signal });
  onBeforeRouteLeave(
    () =>
      !isUnsaved() || !signedIn.value || confirmAction({ title: e('leave'), confirmLabel: e('discard'), danger: true }),
  );
}
