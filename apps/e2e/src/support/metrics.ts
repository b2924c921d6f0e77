/** The sum of the samples of a metric, in Prometheus's text format, whose labels include all the given ones. */
export function metricIn(text: string, name: string, labels: Record<string, string> = {}): number {
  const wanted = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
  return text
    .split('\n')
    .filter((line) => line.split(/[{ ]/)[0] === name && wanted.every((label) => line.includes(label)))
    .reduce((sum, line) => sum + Number(line.slice(line.lastIndexOf(' '))), 0);
}

export async function scrape(copies: { metricsUrl: string }[]): Promise<string> {
  const pages = await Promise.all(copies.map(async ({ metricsUrl }) => (await fetch(metricsUrl)).text()));
  return pages.join('\n');
}
