import { createI18n } from 'vue-i18n';
import { language, type Words } from './language';

const { global: i18n } = createI18n({ legacy: false, missingWarn: false, fallbackWarn: false });
let catalogues = 0;

type Values = Record<string, string | number>;

export function register(prefix: string, messages: Record<string, Words>): void {
  for (const locale of ['zh', 'en'] as const) {
    const texts = Object.entries(messages).map(([key, words]) => [key, words[locale]]);
    i18n.mergeLocaleMessage(locale, { [prefix]: Object.fromEntries(texts) });
  }
}

export function isRegistered(key: string): boolean {
  return i18n.te(key, language.value);
}

export function translate(key: string, values: Values = {}): string {
  return i18n.t(key, values, { locale: language.value });
}

/**
 * Gives the `t` for these texts. The compiler checks its keys and that each text has both languages, and the texts
 * are downloaded with the pages that import them. The syntax is vue-i18n's: `{name}`, and `one | many` by `count`.
 */
export function defineMessages<Key extends string>(
  messages: Record<Key, Words>,
): (key: Key, values?: Values) => string {
  const prefix = `messages${catalogues++}`;
  register(prefix, messages);
  return (key, values) => translate(`${prefix}.${key}`, values);
}
