import type { Schemas } from '@frontrow/web';

export type Terms = Pick<
  Schemas['ShowSetup'],
  'description' | 'posterUrl' | 'admitBy' | 'reentry' | 'singleSeatRule' | 'permittedCapacity'
>;

/** What a show and a template both have, with the server's defaults. */
export function termsOf(source: Partial<Terms> = {}): Terms {
  const {
    description = { zh: '', en: '' },
    posterUrl = null,
    admitBy = 'code',
    reentry = false,
    singleSeatRule = true,
    permittedCapacity = null,
  } = source;
  return { description, posterUrl, admitBy, reentry, singleSeatRule, permittedCapacity };
}
