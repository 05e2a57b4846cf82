export type Language = 'en' | 'zh';

const KEY = 'imprimatur.language';

// Specs of pure functions run with no browser around them.
const preferred =
  typeof window === 'undefined' ? 'en' : (localStorage.getItem(KEY) ?? navigator.language);

/** Fixed for the life of the page, so `t` can be used anywhere, also outside a component. */
export const language: Language = preferred.startsWith('zh') ? 'zh' : 'en';

export const locale = language === 'zh' ? 'zh-CN' : 'en';

/** Both languages stand together where they are used, so neither can be forgotten. */
export const t = <Words>(en: Words, zh: Words): Words => (language === 'zh' ? zh : en);

export function switchLanguage(next: Language): void {
  localStorage.setItem(KEY, next);
  location.reload();
}
