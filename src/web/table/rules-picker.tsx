import { ChevronDown } from 'lucide';
import { Icon } from '../ui/button.tsx';
import { Choices } from '../ui/choice.tsx';
import './rules-picker.css';
import type { JSX } from 'preact';
import { fullNameOf, wordsOfSwitch } from '../../handling/switch-words.ts';
import type { Listing } from '../../rules/game.ts';
import { namedSetOf, parseRules, type RuleSet, switched, valueIn } from '../../rules/rule-sets.ts';
import * as words from '../../text/compiled/new-game.ts';
import { say } from '../../text/say.ts';
import { type Option, Segments } from '../ui/segments.tsx';

const OWN = 'own';

/** Rules as they are being chosen. Your own may happen to be those of a named set. */
export interface RulesChoice {
  readonly rules: RuleSet;
  readonly isOwn: boolean;
}

interface RulesPickerProps {
  readonly game: Listing;
  readonly choice: RulesChoice;
  /** The player's own rules from before, if any. Otherwise they start from the set that is chosen. */
  readonly lastOwn: RuleSet | undefined;
  readonly onChange: (choice: RulesChoice) => void;
}

/** One row, which opens. */
export function RulesPicker({ game, choice, lastOwn, onChange }: RulesPickerProps): JSX.Element {
  const { rules, isOwn } = choice;
  const switches = Object.entries(game.switches ?? {});
  // A lone switch is simply shown, and holds for whichever set is chosen.
  const foldsAway = switches.length > 1;
  const chooseSet = (id: string): void => {
    const kept = foldsAway ? [] : switches.map(([field]) => [field, rules[field as keyof RuleSet]]);
    const chosen =
      id === OWN
        ? (lastOwn ?? rules)
        : switched(game, parseRules(game, id), Object.fromEntries(kept));
    onChange({ rules: chosen, isOwn: id === OWN });
  };
  const own = { id: OWN, name: words.ownRules, summary: words.ownRulesSummary };

  return (
    <details
      class="rules-picker"
      onToggle={({ currentTarget: row }) => row.open && row.scrollIntoView()}
    >
      <summary>
        <span>{words.rules}</span> <strong>{fullNameOf(rules)}</strong>
        <Icon of={ChevronDown} />
      </summary>
      <Choices
        legend={words.rules}
        options={foldsAway ? [...game.ruleSets, own] : game.ruleSets}
        chosen={foldsAway && isOwn ? OWN : namedSetOf(rules.id)}
        onChange={chooseSet}
      />
      {(isOwn || !foldsAway) &&
        switches.map(([field, values]) => {
          const [title, name, , summary] = wordsOfSwitch(field);
          const optionOf = (value: string): Option<string> => ({
            id: value,
            name: say(name({ value })),
            summary: summary && say(summary({ value })),
          });
          const choose = (id: string): void => {
            const value = values.find((each) => `${each}` === id);
            onChange({ rules: switched(game, rules, { [field]: value }), isOwn });
          };
          return (
            <Segments
              key={field}
              legend={title}
              options={values.map(String).map(optionOf)}
              chosen={valueIn(rules, field)}
              onChange={choose}
            />
          );
        })}
    </details>
  );
}
