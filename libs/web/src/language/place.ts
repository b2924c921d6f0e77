import { defineMessages } from './messages';

const t = defineMessages({
  row: { zh: '{label}排', en: 'Row {label}' },
  seat: { zh: '{label}座', en: 'Seat {label}' },
});

/** "A · Row 3 · Seat 12", or an unnumbered area's name. A label that has its own words, such as "Box 2", keeps them. */
export function formatPlace({ section, row, label }: { section: string; row: string; label: string }): string {
  const word = (kind: 'row' | 'seat', text: string): string =>
    /^[A-Z\d]{1,4}$/i.test(text) ? t(kind, { label: text }) : text;
  return [section, word('row', row), word('seat', label)].filter(Boolean).join(' · ');
}
