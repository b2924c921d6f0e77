import { Refusal } from '@frontrow/contracts';

/** How many answers were successes ("won"), and how many had each refusal code. */
export function tally(answers: unknown[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const answer of answers) {
    const outcome = answer instanceof Refusal ? answer.code : 'won';
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
