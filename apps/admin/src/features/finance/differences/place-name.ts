import type { Schemas } from '@frontrow/web';

export function placeName({ section, row, label }: Schemas['Place']): string {
  return [section, row, label].filter(Boolean).join(' · ');
}
