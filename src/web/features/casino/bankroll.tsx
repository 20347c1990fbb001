import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { parseRules } from '../../../rules/rule-sets.ts';
import { bankrollOf } from '../../../stats/bankroll.ts';
import * as words from '../../../text/compiled/casino.ts';
import type { Services } from '../../state/services.ts';
import { formatDollars } from '../../ui/format.ts';

/** Stands in for a casino deal's number, which would let the player look the deal up. */
export function Bankroll({ inPlay, archive }: Services): JSX.Element {
  const sum = useSignal('');
  const version = archive.version.value;
  const { table, opening } = inPlay.session;
  const game = table.game.id;
  const rules = parseRules(table.game, opening.rules);
  useEffect(() => {
    void archive.results(game, 'casino').then((results) => {
      if (archive.version.peek() === version) sum.value = formatDollars(bankrollOf(results));
    });
  }, [archive, game, version, sum]);
  return (
    <p>
      {' '}
      {rules !== table.game.ruleSets[0] && <span>{rules.name} </span>}{' '}
      <span>
        {words.bankroll}{' '}
        <span class="unbroken" data-figure="bankroll">
          {sum}
        </span>
      </span>
    </p>
  );
}
