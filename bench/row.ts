import type { Game } from '../src/rules/game.ts';

export interface Row {
  readonly target?: 'met' | 'missed';
  readonly [heading: string]: string | number | undefined;
}

/** `count` is how many deals to take, if not the usual number. */
export type Measure = (game: Game, rules: string, count?: number) => Row[] | Promise<Row[]>;

/** No search was tuned on the deals from these on, and none of them is graded. */
export const FIRST_DEALS = [7_000_001, 8_000_001, 9_000_001] as const;

export function dealsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export const targetOf = (isMet: boolean): Row['target'] => (isMet ? 'met' : 'missed');
