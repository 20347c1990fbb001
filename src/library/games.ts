import { MANIFEST } from '../games/manifest.ts';

interface Named {
  /** As a record writes it. */
  readonly id: string;
  /** In English, as is the summary. */
  readonly name: string;
  readonly summary: string;
}

export interface GameListing extends Named {
  /** The named sets. The first is the default. */
  readonly ruleSets: readonly Named[];
  /** What may follow a set's name, as in `classic.draw-1`. */
  readonly switches: readonly string[];
}

/** Every game, with the default first. */
export function listGames(): GameListing[] {
  const named = ({ id, name, summary }: Named): Named => ({ id, name, summary });
  return MANIFEST.map((listing) => ({
    ...named(listing),
    ruleSets: listing.ruleSets.map(named),
    switches: Object.entries(listing.switches ?? {}).flatMap(([field, values]) =>
      values.map((value) => `${field}-${value}`),
    ),
  }));
}
