// A game's help, and the pieces that several games share.

import type { Position } from '../rules/position.ts';
import type { StockRules } from '../rules/stock.ts';
import * as words from '../text/compiled/help-parts.ts';
import type { Fixed, Message } from '../text/message.ts';
import { say } from '../text/say.ts';

/** The kind of move that shows a rule at work. A `press` is of a whole pile, such as the stock. */
export type Subject =
  'goal' | 'building' | 'gap' | 'run' | 'cell' | 'reserve' | 'crossing' | 'press';

export interface HelpSection {
  /** Of a rule. The guided game tells its points with such moves. */
  readonly subject?: Subject;
  readonly title: Message;
  /** Beside a picture, each of its lines is a point in a list. */
  readonly text: Message;
  /** The part of the help page that it belongs to, if not the rules. */
  readonly topic?: 'advice' | 'story';
  /** A few piles drawn side by side, to show the rule. */
  readonly picture?: readonly PicturedPile[];
}

export interface PicturedPile {
  /** In notation, from the bottom, with null for a face-down card. */
  readonly cards: readonly (string | null)[];
  readonly fan: 'squared' | 'down' | 'right';
  readonly caption: Fixed;
}

export function rule(
  subject: Subject,
  title: Message,
  text: Message,
  ...picture: PicturedPile[]
): HelpSection {
  return { subject, title, text, picture };
}

/** A rule is easier to take in a sentence at a time. */
export function pointsOf(text: Message): string[] {
  return say(text).split('\n');
}

export function advice(title: Message, text: Message): HelpSection {
  return { topic: 'advice', title, text };
}

export function story(title: Message, text: Message): HelpSection {
  return { topic: 'story', title, text };
}

/** A pile for a picture, written from the bottom, with `#` for a face-down card. */
export function pictured(
  caption: Fixed,
  written: string,
  fan: PicturedPile['fan'] = 'down',
): PicturedPile {
  const names = written.split(' ').filter(Boolean);
  return { caption, fan, cards: names.map((name) => (name === '#' ? null : name)) };
}

export function goalOfOneDeck(takesBack: boolean): HelpSection {
  return rule(
    'goal',
    words.goal,
    words.goalOfOneDeck({ takesBack }),
    pictured(words.aFoundation, 'AH 2H 3H', 'right'),
    pictured(words.goesNext, '4H'),
  );
}

export const GAPS_FOR_KINGS: HelpSection = rule(
  'gap',
  words.gaps,
  words.gapsForKings,
  pictured(words.aGap, ''),
  pictured(words.canFillIt, 'KS QD'),
);

/** A column, and a card or a run that can be built on it. */
export function joining(column: string, joiner: string): PicturedPile[] {
  return [pictured(words.aColumn, column), pictured(words.canJoinIt, joiner)];
}

export function stockAndWaste(waste: string): PicturedPile[] {
  return [pictured(words.stock, '# # #', 'squared'), pictured(words.waste, waste, 'right')];
}

export function turningStock(
  rules: StockRules,
  [first, second, top]: readonly [string, string, string],
): HelpSection {
  return rule(
    'press',
    words.theStock,
    words.turningStock(rules),
    ...stockAndWaste(rules.draw === 3 ? `${first} ${second} ${top}` : top),
  );
}

export const EVERY_PASS_COUNTS: HelpSection = advice(words.passesTitle, words.passes);

/** For a game's own page. docs/developers/benchmarks.md has the method. */
export interface Odds {
  /** The solver's verdicts on random deals under the game's first rules. */
  readonly survey: {
    readonly winnable: number;
    readonly unwinnable: number;
    readonly unknown: number;
  };
  /** The shares of random deals that simulated players win. */
  readonly careful?: number;
  readonly hasty?: number;
}

/** What a game's help.ts exports. */
export interface GameHelp {
  /** The help page for an opening position. */
  help(position: Position): HelpSection[];
  /** For a browser's tab and a search engine's list. */
  readonly title: Fixed;
  readonly heading: Fixed;
  readonly description: Fixed;
  /** How the cards are laid out. */
  readonly deal: Fixed;
  readonly odds: Odds;
}
