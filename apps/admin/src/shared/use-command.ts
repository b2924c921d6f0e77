import { explain, useAction, type Action } from '@frontrow/web';
import { ElMessage } from 'element-plus';

/** `useAction` for a button outside a dialog: how it went is told in a toast. */
export function useCommand<Args extends unknown[]>(
  act: (...args: Args) => Promise<unknown>,
  successText?: () => string,
): Action<Args> {
  return useAction(async (...args: Args) => {
    try {
      await act(...args);
      if (successText) ElMessage.success(successText());
    } catch (error) {
      ElMessage.error({ message: explain(error), duration: 6000, showClose: true });
    }
  });
}
