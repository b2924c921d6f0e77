import { SeatFlag, type SeatDescription } from '@frontrow/seat-map';
import { t } from './messages';

/** A seat's tier, and whatever else a fan should know before paying for it. */
export function seatNotes({ tierName, flags, label }: SeatDescription): string {
  const flagged = (['wheelchair', 'companion', 'restrictedView'] as const).filter((flag) => flags & SeatFlag[flag]);
  return [label ? tierName : t('unnumbered'), ...flagged.map((flag) => t(flag))].join(' · ');
}
