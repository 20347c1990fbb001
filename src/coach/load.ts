import type { Searchable } from '../solver/best-first/model.ts';
import type { Adviser } from './adviser.ts';
import { Coach } from './coach.ts';

/** Each loads its own rules and search, and no other game's. */
const ADVISERS: Readonly<Record<string, () => Promise<Adviser>>> = {
  canfield: async () => new (await import('./canfield/adviser.ts')).CanfieldAdviser(),
  klondike: () => searching(import('../solver/models/klondike.ts')),
  freecell: () => searching(import('../solver/models/freecell.ts')),
  yukon: () => searching(import('../solver/models/yukon.ts')),
  'forty-thieves': () => searching(import('../solver/models/forty-thieves.ts')),
  crescent: () => searching(import('../solver/models/crescent.ts')),
};

/** A new coach, which remembers nothing yet. */
export async function loadCoach(game: string): Promise<Coach> {
  const load = ADVISERS[game];
  if (!load) throw new RangeError(`There is no coach for "${game}"`);
  return new Coach(await load());
}

async function searching(loading: Promise<{ readonly searchable: Searchable }>): Promise<Adviser> {
  const [{ searchable }, { BestFirstAdviser }] = await Promise.all([
    loading,
    import('./best-first/adviser.ts'),
  ]);
  return new BestFirstAdviser(searchable);
}
