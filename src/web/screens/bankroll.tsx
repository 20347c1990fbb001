import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { bankrollOf } from '../../play/bankroll.ts';
import { formatDollars } from './format.ts';
import type { Services } from './services.ts';

/** Stands in for a casino deal's number, which would let the player look the deal up. */
export function Bankroll({ services: { store, archive } }: { services: Services }): JSX.Element {
  const sum = useSignal('');
  const version = archive.version.value;
  const game = store.session.table.game.id;
  useEffect(() => {
    void archive.results(game, 'casino').then((results) => {
      if (archive.version.peek() === version) sum.value = formatDollars(bankrollOf(results));
    });
  }, [archive, game, version, sum]);
  return (
    <p>
      <span>
        Bankroll <span data-figure="bankroll">{sum}</span>
      </span>
    </p>
  );
}
