import type { JSX } from 'preact';
import { parseRules } from '../../../rules/rule-sets.ts';
import { bankrollOf } from '../../../stats/bankroll.ts';
import * as words from '../../../text/compiled/casino.ts';
import type { Services } from '../../state/services.ts';
import { formatDollars } from '../../ui/format.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** Stands in for a casino deal's number, which would let the player look the deal up. */
export function Bankroll({ inPlay, archive }: Services): JSX.Element {
  const { table, opening } = inPlay.session;
  const game = table.game.id;
  const rules = parseRules(table.game, opening.rules);
  const results = useLoaded(() => archive.results(game, 'casino'), [game, archive.version.value]);
  return (
    <p>
      {' '}
      {rules !== table.game.ruleSets[0] && <span>{rules.name} </span>}{' '}
      <span>
        {words.bankroll}{' '}
        <span class="unbroken" data-figure="bankroll">
          {results && formatDollars(bankrollOf(results))}
        </span>
      </span>
    </p>
  );
}
