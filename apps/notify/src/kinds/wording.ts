import type { Language, Words } from '@frontrow/contracts';
import { DateTime } from 'luxon';
import { noticeKinds, type KindName, type NoticeKind } from './kinds';

export type Params = Record<string, string | Words>;

type NamesIn<Part> = Part extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : Part extends Words
    ? NamesIn<Part['en']>
    : never;
type Parts<Kind extends KindName> = (typeof noticeKinds)[Kind][keyof (typeof noticeKinds)[Kind]];

/** A kind with every parameter that its texts and link name. */
export type Content = {
  [Kind in KindName]: { kind: Kind; params: Record<Exclude<NamesIn<Parts<Kind>>, 'site'>, string | Words> };
}[KindName];

export interface StoredContent {
  kind: KindName;
  params: Params;
}

const PLACEHOLDER = /\{(?!site\})(\w+)\}/g;

export function inBoth(say: (language: Language) => string): Words {
  return { zh: say('zh'), en: say('en') };
}

export function timeIn(zone: string, instant: string): Words {
  const time = DateTime.fromISO(instant, { zone, locale: 'en' });
  return { zh: time.toFormat('yyyy年M月d日 HH:mm'), en: time.toFormat('d LLL yyyy HH:mm') };
}

export function yuan(fen: number): string {
  return (fen / 100).toFixed(2);
}

function say(value: Params[string] | undefined, language: Language): string {
  return typeof value === 'object' ? value[language] : (value ?? '');
}

function fill(text: string, params: Params, language: Language): string {
  return text.replace(PLACEHOLDER, (_, name: string) => say(params[name], language));
}

export function linkOf({ kind, params }: StoredContent): string | null {
  const { link }: NoticeKind = noticeKinds[kind];
  return link ? fill(link, params, 'en') : null;
}

export function inboxWords({ kind, params }: StoredContent): { title: Words; body: Words } {
  const { title, text, inboxText = text }: NoticeKind = noticeKinds[kind];
  return { title, body: inBoth((language) => fill(inboxText[language], params, language)) };
}

export function paramNames(kind: KindName): string[] {
  return [...noticeKinds[kind].text.zh.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

/** In Aliyun's notation. */
export function textToApprove(kind: KindName, site: string): Words {
  return inBoth((language) => noticeKinds[kind].text[language].replace(PLACEHOLDER, '$$$&').replace('{site}', site));
}

/** Providers refuse a whole message for one value that is too long or holds a link. */
export function paramValue({ params }: StoredContent, name: string, language: Language, mostUnits: number): string {
  const value = say(params[name], language).replace(/https?:\/\//gi, '');
  return value.length <= mostUnits ? value : `${value.slice(0, mostUnits - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
