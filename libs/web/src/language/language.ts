import { computed } from 'vue';
import { stored } from '../state/stored';

export type Language = 'zh' | 'en';
export type Words = Record<Language, string>;

const chosen = stored<Language>('language');
const preferred: Language = /^zh/i.test(navigator.language || 'zh') ? 'zh' : 'en';

/** The browser's language until someone assigns another. */
export const language = computed<Language>({
  get: () => chosen.value ?? preferred,
  set: (next) => (chosen.value = next),
});

export const locale = computed(() => (language.value === 'zh' ? 'zh-CN' : 'en-GB'));

/** Picks from a text that the server gives in both languages. */
export function say(words: Words): string {
  return words[language.value];
}
