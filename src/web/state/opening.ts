import { levelIn, rulesIn, type Settings } from '../../formats/settings.ts';
import { DEFAULT_GAME, importTable } from '../../games/manifest.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { fault, InputError } from '../../input/error.ts';
import { type Attempt, isGivenUp, isInPlay, isStaked } from '../../session/attempt.ts';
import { isWon } from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Words } from '../../text/message.ts';
import type { Archive } from '../storage/archive.ts';
import { siteStorage, tabStorage } from '../storage/web-storage.ts';
import { type Address, openSharedGame, parseAddress } from './address.ts';
import { type DealChoice, dealGame } from './dealer.ts';
import { THIS_PAGE } from './site.ts';
import { newAttempt } from './tries.ts';

/** The ids of the last two games on a tab's table, the latest first. A new tab takes over any other's. */
const RECENT = 'canfield-recent';

/** What goes on the table when the page loads, or when another of the games is chosen. */
export interface Opening {
  readonly attempt: Attempt;
  readonly isNew: boolean;
  /** The saved game of the same kind that the address took the place of. */
  readonly displaced?: Attempt;
  /** It is someone else's game, which is not saved unless the player takes it up. */
  readonly isShared?: boolean;
  /** As the page loads, the id of the game that was on the table before this one. */
  readonly last?: string;
  /** That game, if it is in play and a link has led away from it. */
  readonly kept?: Attempt;
  /** Whether the address names this deal, and so may stay. */
  readonly isNumbered: boolean;
  /** Sentences for the player. */
  readonly notes: readonly Words[];
}

/** A bad address gets a note, and opens what no address would. */
export async function openAddress(
  archive: Archive,
  url: Pick<URL, 'search' | 'hash'>,
  settings: Settings,
): Promise<Opening> {
  let table: TableGame | undefined;
  try {
    const address = await parseAddress(url);
    table = address.table;
    const opening = await chooseOpening(archive, address, settings);
    const isLink = (address.deal ?? address.daily ?? address.position) !== undefined;
    return await withWayBack(archive, opening, isLink);
  } catch (error) {
    const note =
      error instanceof InputError ? words.badAddress({ cause: error.message }) : words.notLoaded;
    table ??= await importTable(THIS_PAGE.game).catch(() => importTable(DEFAULT_GAME));
    const opening = await chooseOpening(archive, { table }, settings);
    return withWayBack(archive, { ...opening, notes: [note, ...opening.notes] }, false);
  }
}

export function rememberRecent(...ids: (string | undefined)[]): void {
  for (const storage of [tabStorage, siteStorage]) storage.set(RECENT, ids.join(' '));
}

async function withWayBack(archive: Archive, opening: Opening, isLink: boolean): Promise<Opening> {
  const remembered = (tabStorage.get(RECENT) ?? siteStorage.get(RECENT))?.match(/\S+/g);
  const recent: (string | undefined)[] = remembered ?? [opening.displaced?.id];
  const last = recent.find((id) => id !== opening.attempt.id);
  // A game that will not load, as when offline, is no reason to refuse the link.
  const left = isLink && last === recent[0] && (await archive.attempt(last).catch(() => undefined));
  return { ...opening, last, kept: left && isInPlay(left) ? left : undefined };
}

/** Throws InputError if the address's moves are bad. */
export async function chooseOpening(
  archive: Archive,
  address: Address,
  settings: Settings,
): Promise<Opening> {
  const { table, deal, moves, position } = address;
  const isShared = Boolean(moves || position);
  const rules = address.rules ?? rulesIn(settings, table.game) ?? table.game.ruleSets[0].id;
  const { id } = table.game;
  const notes: Words[] = [];
  /** A game that was given up is not resumed, and one that is damaged gets a note. */
  const resume = async (saved: unknown): Promise<Attempt | undefined> => {
    const attempt = await archive.attempt(saved, id).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      notes.push(error.message);
      return undefined;
    });
    return attempt && !isGivenUp(attempt) ? attempt : undefined;
  };

  const linked = await openLinked(archive, address, rules);
  const current =
    (await resume(tabStorage.get(`canfield-current:${id}`))) ??
    (await resume(await archive.state(`current:${id}`)));
  const opening = { isNumbered: deal !== undefined, notes, isNew: false, displaced: current };
  if (!linked && current && isAt(current, address)) return { ...opening, attempt: current };
  if (linked) {
    if (isShared) notes.push(words.shared({ isWon: isWon(linked.session) }));
    const isNew = linked.session.turns.length === 0;
    return { ...opening, attempt: linked, isNew, isShared };
  }

  const earlier = deal === undefined ? [] : await archive.gamesOn(id, rules, deal);
  const open = earlier.find(
    ({ outcome, mode }) => outcome === 'open' && ['standard', 'daily'].includes(mode),
  );
  const unfinished = await resume(open?.id);
  if (unfinished) return { ...opening, attempt: unfinished };

  const levelOfRules = table.game.ruleSets.find((set) => set.id === address.rules)?.level;
  const choice = deal ?? (levelOfRules as DealChoice | undefined) ?? levelIn(settings, id);
  const { attempt, note } = await dealGame(archive, table, rules, choice);
  if (note) notes.push(note);
  return { ...opening, attempt, isNew: true };
}

/** The daily deal, position or shared game that an address holds. */
async function openLinked(
  archive: Archive,
  { table, deal, moves, daily, position }: Address,
  rules: string,
): Promise<Attempt | undefined> {
  if (daily !== undefined) return (await import('./daily.ts')).linkedDaily(archive, daily);
  if (position && !deal) {
    const { parseSetUp } = await import('../../formats/written/session.ts');
    return openSharedGame(newAttempt(parseSetUp(table, rules, position)), moves ?? '');
  }
  if (!moves) return undefined;
  if (deal === undefined) throw fault(words.movesWithoutDeal);
  return openSharedGame((await dealGame(archive, table, rules, deal)).attempt, moves);
}

/** A deal's address is for a game that counts, and never for practice or a stake. */
function isAt(attempt: Attempt, { deal, rules }: Address): boolean {
  const { session, mode } = attempt;
  const isOther = deal !== session.deal || mode === 'practice' || isStaked(attempt);
  if (deal !== undefined && isOther) return false;
  return (rules ?? session.opening.rules) === session.opening.rules;
}
