import { SheetError } from './sheet-error';
import type { SheetRow } from './sheet';

/** For each column that was found, the cells that may hold it, best first. */
export type ColumnPlaces<Column extends string> = Partial<Record<Column, number[]>>;

const maxHeadingLength = 200;

export class HeaderReader<Column extends string> {
  private readonly aliases = new Map<string, { column: Column; rank: number }>();

  constructor(columns: Record<Column, readonly string[]>) {
    for (const column of Object.keys(columns) as Column[]) {
      columns[column].forEach((alias, rank) => this.aliases.set(bare(alias.normalize('NFKC')), { column, rank }));
    }
  }

  columnsIn(cells: string[]): Set<Column> {
    return new Set(cells.flatMap((cell) => this.match(cell)?.column ?? []));
  }

  places({ row, cells }: SheetRow): ColumnPlaces<Column> {
    const found = cells.flatMap((cell, place) => {
      const match = this.match(cell);
      return match ? [{ ...match, place, heading: cell.trim() }] : [];
    });
    const places: ColumnPlaces<Column> = {};
    for (const { column, place, heading } of found.toSorted((a, b) => a.rank - b.rank)) {
      if (found.some((other) => other.place < place && other.heading === heading)) {
        throw new SheetError(
          'COLUMN_REPEATED',
          {
            zh: `有两列的表头都是“${heading}”，请只保留一列。`,
            en: `Two columns are headed "${heading}". Keep one of them.`,
          },
          row,
        );
      }
      (places[column] ??= []).push(place);
    }
    return places;
  }

  /** Tries the whole heading, then without a note in brackets, then each half of a bilingual one. */
  private match(cell: string): { column: Column; rank: number } | undefined {
    if (cell.length > maxHeadingLength) return undefined;
    const heading = cell.normalize('NFKC');
    const plain = bare(heading.replace(/[([【][^)\]】]*[)\]】]/g, ''));
    const whole = this.aliases.get(bare(heading));
    if (whole) return whole;
    const [chinese, english] = [/\P{sc=Han}/gu, /\p{sc=Han}/gu].map((other) =>
      this.aliases.get(plain.replace(other, '')),
    );
    const part = this.aliases.get(plain) ?? (chinese?.column === english?.column ? chinese : undefined);
    return part && { column: part.column, rank: part.rank + this.aliases.size };
  }
}

function bare(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
