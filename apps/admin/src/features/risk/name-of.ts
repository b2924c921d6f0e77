import type { Schemas } from '@frontrow/web';
import { t } from './messages';

export type Restriction = Schemas['Restriction'];

export function deviceName(device: string): string {
  return `#${device.slice(0, 6).toUpperCase()}`;
}

export function nameOf({ subjectKind, subject, maskedPhone }: Restriction): string {
  if (subjectKind === 'address') return subject;
  return subjectKind === 'device' ? deviceName(subject) : (maskedPhone ?? t('noPhone'));
}
