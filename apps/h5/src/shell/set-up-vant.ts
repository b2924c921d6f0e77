import { language, locale } from '@frontrow/web';
import { Button, Locale, setToastDefaultOptions } from 'vant';
import english from 'vant/es/locale/lang/en-US';
import { watchEffect } from 'vue';
import { t } from './messages';

export function setUpVant(): void {
  watchEffect(() => Locale.use(locale.value, language.value === 'en' ? english : undefined));
  // A toast is otherwise a dialog, which screen readers do not announce.
  const announced = { role: 'alert' };
  setToastDefaultOptions({ position: 'top', duration: 3000, ...announced });
  // A busy button drops its label, and would have no name at all.
  Object.assign(Button.props as object, { loadingText: { type: String, default: () => t('busy') } });
}
