import type { Language, Words } from '@frontrow/contracts';
import type { ShowHeading } from '@frontrow/contracts/match';
import type { Place } from '@frontrow/contracts/ticket';
import type { OutputCell } from '@frontrow/sheets';
import type { ExportTable } from './exporter';

/** Named after the show and its day, with times as the venue's clocks show them. */
export function showTable(kind: string, show: ShowHeading, language: Language): Pick<ExportTable, 'name' | 'zone'> {
  const day = new Date(show.doorsAt).toLocaleDateString('sv', { timeZone: show.timeZone });
  const title = [...show.title[language].replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 50).join('');
  return { name: `${kind}-${day}-${title}`, zone: show.timeZone };
}

export const placeHeader: Words[] = [
  { zh: '区域', en: 'Section' },
  { zh: '排', en: 'Row' },
  { zh: '座', en: 'Seat' },
  { zh: '票档', en: 'Tier' },
];

export function placeCells(place: Place | undefined): OutputCell[] {
  return [place?.section, place?.row, place?.label, place?.tierName];
}
