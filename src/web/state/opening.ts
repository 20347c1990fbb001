import { InputError } from '../../cards/input-error.ts';
import type { TableGame } from '../../games/table-game.ts';
import { parseSavedGame, type Sitting } from '../../play/saved-game.ts';
import type { Database } from '../storage/database.ts';
import { type Address, parseAddress } from './address.ts';

/** What goes on the table when the page loads. */
export interface Opening {
  readonly sitting: Sitting;
  readonly isNew: boolean;
  /** The saved game that the address took the place of. */
  readonly displaced?: Sitting;
  readonly isBadAddress: boolean;
  /** What went wrong, in sentences for the player. */
  readonly problems: readonly string[];
}

export async function chooseOpening(
  table: TableGame,
  query: string,
  database: Database | undefined,
  begin: (rules: string, deal: number | undefined) => Sitting,
): Promise<Opening> {
  const { game } = table;
  const problems: string[] = [];
  const orExplain = <T>(read: () => T, explain: (cause: string) => string): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(explain(error.message));
      return undefined;
    }
  };
  const open = (saved: unknown): Sitting | undefined =>
    saved === undefined
      ? undefined
      : orExplain(
          () => parseSavedGame(table, saved),
          (cause) => `A saved game could not be opened: ${cause}. It has been kept as it is.`,
        );

  const address = orExplain(
    () => parseAddress(game, query),
    (cause) => `That address could not be opened: ${cause}.`,
  );
  const current = open(await database?.currentGame(game.id));
  const outcome = { isBadAddress: address === undefined, problems };
  if (current && isAt(current, address ?? {}))
    return { ...outcome, sitting: current, isNew: false };

  const { deal, rules = game.ruleSets[0].id } = address ?? {};
  const earlier = deal ? open(await database?.unfinishedGame(game.id, rules, deal)) : undefined;
  return {
    ...outcome,
    sitting: earlier ?? begin(rules, deal),
    isNew: earlier === undefined,
    displaced: current,
  };
}

function isAt({ session }: Sitting, { deal, rules }: Address): boolean {
  return (
    (deal ?? session.deal) === session.deal &&
    (rules ?? session.opening.rules) === session.opening.rules
  );
}
