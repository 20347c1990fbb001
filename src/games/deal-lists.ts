import type { Level } from '../levels/catalogue.ts';

/** One level's graded deals, packed. */
export async function importDeals(game: string, rules: string, level: Level): Promise<string> {
  return (await import(`./${game}/deals/${rules}/${level}.ts`)).default;
}
