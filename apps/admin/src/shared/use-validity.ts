import type { InputInstance } from 'element-plus';
import { useTemplateRef, watchEffect } from 'vue';

/** While `fault` gives a text, the browser shows it at the `el-input` with `ref="input"` and will not submit. */
export function useValidity(fault: () => string): void {
  const input = useTemplateRef<InputInstance>('input');
  watchEffect(() => input.value?.input?.setCustomValidity(fault()));
}
