// The switches in plain words, for choosing rules and for naming them.

import { type RuleSet, valueIn } from '../rules/rule-sets.ts';
import * as words from '../text/compiled/switches.ts';
import type { Fixed, Message } from '../text/message.ts';
import { listWords } from '../text/say.ts';

type OfValue = (terms: { value: string }) => Message;

/** A value's `name` stands under the switch's title, and its `phrase` in a rule set's name. */
type SwitchWords = readonly [title: Fixed, name: OfValue, phrase: OfValue, summary?: OfValue];

const SWITCHES: Readonly<Record<string, SwitchWords>> = {
  draw: [words.draw, words.drawName, words.drawPhrase],
  passes: [words.passes, words.passesName, words.passesPhrase],
  build: [words.build, words.buildName, words.buildPhrase],
  move: [words.move, words.moveName, words.movePhrase, words.moveSummary],
  gaps: [words.gaps, words.gapsName, words.gapsPhrase, words.gapsSummary],
  back: [words.back, words.backName, words.backPhrase],
  base: [words.base, words.baseName, words.basePhrase, words.baseSummary],
  reserve: [words.reserve, words.reserveName, words.reservePhrase],
};

export function wordsOfSwitch(field: string): SwitchWords {
  return SWITCHES[field] as SwitchWords;
}

/** "Classic", or "Classic, draw one, 3 passes". */
export function fullNameOf(rules: RuleSet): string {
  const phrases = (rules.changes ?? []).map((field) => {
    const [, , phrase] = wordsOfSwitch(field);
    return phrase({ value: valueIn(rules, field) });
  });
  return listWords([rules.name, ...phrases]);
}

/** Short enough for the masthead of a phone. */
export function briefNameOf(rules: RuleSet): string {
  return (rules.changes?.length ?? 0) > 1 ? words.ownRules : fullNameOf(rules);
}
