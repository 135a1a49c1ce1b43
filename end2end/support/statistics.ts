/** The value that this share of the list does not exceed. */
export function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Figures for a list of times, rounded to milliseconds. */
export function summary(times: number[]): Record<string, number> {
  const at = (share: number): number => Math.round(percentile(times, share));
  return { count: times.length, median: at(0.5), p99: at(0.99), worst: at(1) };
}

/** How often a benchmark repeats. With QUICK set it only shows that it runs. */
export function repeats(full: number): number {
  return process.env.QUICK ? Math.ceil(full / 50) : full;
}
