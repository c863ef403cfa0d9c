export function percentile(values: readonly number[], percent: number): number {
  if (values.length === 0) throw new Error('Nothing was measured');
  const rank = Math.ceil((values.length * percent) / 100);
  return Float64Array.from(values).sort()[rank - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  const negated = values.map((value) => -value);
  return (percentile(values, 50) - percentile(negated, 50)) / 2;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Three significant digits: the runs agree on no more. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function medianAndRange(values: readonly number[]): string {
  if (values.length === 1) return figure(median(values));
  return `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function megabytes(bytes: number): string {
  return `${figure(bytes / 1e6)} MB`;
}

export function times(ratio: number): string {
  return `${figure(ratio)} ×`;
}
