import type { ColumnPlaces } from './header';
import type { Sheet } from './sheet';
import { cellTooLong } from './sheet-error';

const maxCellLength = 2000;

export interface TableLayout<Column extends string> {
  format: Sheet['format'];
  places: ColumnPlaces<Column>;
}

export class TableRow<Column extends string> {
  constructor(
    /** As a spreadsheet numbers it, from 1. */
    readonly row: number,
    /** As they stand in the file. */
    readonly cells: string[],
    readonly layout: TableLayout<Column>,
  ) {}

  has(column: Column): boolean {
    return this.layout.places[column] !== undefined;
  }

  /** Empty when the column is blank or absent. Of several cells headed for it, the first that is filled. */
  get(column: Column): string {
    for (const place of this.layout.places[column] ?? []) {
      const text = this.at(place);
      if (text) return text;
    }
    return '';
  }

  /** Without stray spaces, or the marks that keep a spreadsheet from seeing a number: '123, `123 and ="123". */
  at(place: number): string {
    const text = this.cells[place]?.trim() ?? '';
    if (text.length > maxCellLength) {
      throw cellTooLong(maxCellLength, this.row);
    }
    if (text[0] === '`' || text[0] === "'") return text.slice(1).trim();
    return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1).trim() : text;
  }
}
