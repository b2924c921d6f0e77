const MESSAGES = {
  REPEATED_SEAT_ID: 'Seats that repeat an id are known by section, row and number instead',
  REPEATED_SEAT_LABEL: 'Seats with the same section, row and number as another will have tickets that read alike',
  SPLIT_ROW: 'Rows drawn in several parts were joined, and keep their aisles',
  NUMBERS_OUT_OF_ORDER: 'In rows not numbered upwards from the left, neighbours are found by position',
  OVERLAPPING_SEATS: 'Seats drawn on top of another were kept',
  UNNAMED_ZONE: 'Zones without a name were given one',
  CATEGORY_RENAMED: 'Categories without a readable name were given one',
  CATEGORY_ADDED: 'Categories that seats use but the plan does not list were added',
  COLOR_REPLACED: 'Colours that are not hexadecimal were replaced',
  UNKNOWN_SHAPE: 'Areas of an unknown shape were left out',
  UNKNOWN_KEY: 'Keys that the format does not define were ignored',
} as const;

export type PlanNoteCode = keyof typeof MESSAGES;

/** Something untidy that was imported anyway. There is one note for each code, however often it applies. */
export interface PlanNote {
  code: PlanNoteCode;
  params: { count: number; example: string };
  message: string;
}

export class Notes {
  private readonly found = new Map<PlanNoteCode, PlanNote['params']>();

  add(code: PlanNoteCode, example: () => string): void {
    const params = this.found.get(code);
    if (params) params.count++;
    else this.found.set(code, { count: 1, example: example() });
  }

  list(): PlanNote[] {
    return [...this.found].map(([code, params]) => ({
      code,
      params,
      message: `${MESSAGES[code]} (${params.count > 1 ? `${params.count}, such as ` : ''}${params.example}).`,
    }));
  }
}
