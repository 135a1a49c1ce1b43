/** Figures for a list of times, rounded to milliseconds. */
export function summary(times: number[]): Record<string, number> {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return { count: sorted.length, median: at(0.5), p99: at(0.99), worst: at(1) };
}
