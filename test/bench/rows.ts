import { median } from './timing';

/** One line of the benchmark's table. */
export interface Row {
  figure: string;
  magpie: string;
  /** A peer or a floor, measured in the same run. */
  beside?: string;
  /** Magpie's figure over that. */
  ratio?: number;
}

export const KB = 1024;

export const digits = (value: number, significant = 3) =>
  value.toLocaleString('en', { maximumSignificantDigits: significant });
export const whole = (value: number) => Math.round(value).toLocaleString('en');
export const ms = (value: number) => `${digits(value)} ms`;
export const bytes = (value: number) => `${whole(value)} B`;
export const kilobytes = (value: number) => `${digits(value / KB)} KB`;
export const dollars = (value: number) => `$${digits(value, 2)}`;

export function timeRatio(figure: string, ours: number, base: number, what: string): Row {
  return { figure, magpie: ms(ours), beside: `${ms(base)}, ${what}`, ratio: ours / base };
}

export const HEADING = '| Figure | Magpie | Beside | Ratio |\n| --- | --- | --- | --- |';

export function lineOf({ figure, magpie, beside, ratio }: Row) {
  const cells = [figure, magpie, beside, ratio && `${digits(ratio, 2)} ×`];
  return `| ${cells.map((cell) => cell ?? '').join(' | ')} |`;
}

export function slowest(figure: string, times: number[]): Row {
  const magpie = `${ms(median(times))}; slowest of ${times.length}, ${ms(Math.max(...times))}`;
  return { figure, magpie };
}
