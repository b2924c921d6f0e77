export interface Sample {
  value: number;
  p99Ms?: number;
}

export type Comparison = {
  ours: number;
  reference: number;
  /** Larger is better. */
  ratio: number;
  p99Ms?: number;
  referenceP99Ms?: number;
  /** The ratio of each pair, to show the noise. */
  ratios?: number[];
};

export interface Contest {
  pairs: number;
  ours(): Promise<Sample>;
  reference(): Promise<Sample>;
  /** For costs, such as CPU time or memory. */
  lessIsBetter?: boolean;
}

/** Measures both sides in alternating pairs, so that a noisy minute hits both, and reports the medians. */
export async function compare({ pairs, ours, reference, lessIsBetter }: Contest): Promise<Comparison> {
  const samples: { theirs: Sample; own: Sample }[] = [];
  for (let pair = 1; pair <= pairs; pair++) {
    const theirs = await reference();
    const own = await ours();
    console.error(`Pair ${pair} of ${pairs}: ours ${JSON.stringify(own)}, reference ${JSON.stringify(theirs)}`);
    samples.push({ theirs, own });
  }
  const ratios = samples.map(({ own, theirs }) => (own.value / theirs.value) ** (lessIsBetter ? -1 : 1));
  const p99Of = (side: 'own' | 'theirs'): number | undefined => {
    const values = samples.flatMap((sample) => sample[side].p99Ms ?? []);
    return values.length > 0 ? median(values) : undefined;
  };
  return {
    ours: median(samples.map(({ own }) => own.value)),
    reference: median(samples.map(({ theirs }) => theirs.value)),
    ratio: median(ratios),
    p99Ms: p99Of('own'),
    referenceP99Ms: p99Of('theirs'),
    ratios,
  };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
