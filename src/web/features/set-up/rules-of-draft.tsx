import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RANKS } from '../../../cards/card.ts';
import { dealsBase, patternOf } from '../../../formats/written/arrangement.ts';
import type { Listing } from '../../../rules/game.ts';
import { parseRules } from '../../../rules/rule-sets.ts';
import type { StockRules } from '../../../rules/stock.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { say } from '../../../text/say.ts';
import { RulesPicker } from '../../table/rules-picker.tsx';
import { Select } from '../../ui/select.tsx';
import { type Counter, hasChoiceOfRules, withCounter, withRules } from './draft.ts';
import type { Editor } from './editor.ts';

interface AnyRulesProps {
  readonly game: Listing;
  readonly rules: string;
  readonly onChange: (rules: string) => void;
}

/** Nothing, for a game that has one set of rules. */
export function AnyRules({ game, rules: id, onChange }: AnyRulesProps): JSX.Element | null {
  const rules = parseRules(game, id);
  const [isOwn, setOwn] = useState(rules.changes !== undefined);
  if (!hasChoiceOfRules(game)) return null;
  return (
    <RulesPicker
      game={game}
      choice={{ rules, isOwn }}
      lastOwn={undefined}
      onChange={(next) => {
        setOwn(next.isOwn);
        onChange(next.rules.id);
      }}
    />
  );
}

/** What a position has beside its cards. */
export function RulesOfDraft({ editor }: { editor: Editor }): JSX.Element {
  const { game, draft } = editor;
  const changeRules = (rules: string): void => editor.edit((_, now) => withRules(game, now, rules));
  const { passes } = parseRules(game, draft.rules) as Partial<StockRules>;
  const { shufflesLeft } = patternOf(game, draft.rules);
  const upTo = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const row = (name: string, field: Counter, values: readonly number[]): JSX.Element => (
    <div class="counter">
      <span aria-hidden="true">{name}</span>
      <Select
        name={name}
        options={values.map((value) => ({
          id: `${value}`,
          name: field === 'baseRank' ? say(words.rank({ rank: value })) : `${value}`,
        }))}
        chosen={`${draft[field]}`}
        onChange={(value) => editor.edit((_, now) => withCounter(game, now, field, Number(value)))}
      />
    </div>
  );
  return (
    <>
      {dealsBase(game) && !draft.needsBase && row(words.baseRank, 'baseRank', RANKS)}
      {typeof passes === 'number' && passes > 1 && row(words.pass, 'pass', upTo(1, passes))}
      {shufflesLeft !== undefined && row(words.shufflesLeft, 'shufflesLeft', upTo(0, shufflesLeft))}
      <AnyRules game={game} rules={draft.rules} onChange={changeRules} />
    </>
  );
}
