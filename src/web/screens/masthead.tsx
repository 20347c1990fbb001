import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Figures } from './figures.tsx';
import { dealName, kindName, rulesNote } from './format.ts';
import { lazy } from './lazy.tsx';
import type { Services } from './services.ts';

const Bankroll = lazy(async () => (await import('./bankroll.tsx')).Bankroll);

/** Names the game that is on the table, or under review, and gives its figures. */
export function Masthead(services: Services): JSX.Element {
  const { store, playback } = services;
  const showing = playback.showing.value;
  const game = showing?.past ?? store.current.value;
  const { session } = game;
  const { name } = session.table.game;
  const kind = kindName(game);
  const rules = rulesNote(game);
  useEffect(() => {
    document.title = `${name} Solitaire`;
  }, [name]);

  return (
    <header class="masthead">
      <div class="title">
        <h1>{name}</h1>
        {kind && <strong data-figure="level">{kind}</strong>}
        {game.mode === 'casino' && !showing ? (
          <Bankroll services={services} />
        ) : (
          <p>
            {rules && <span>{rules} </span>}
            <span data-figure="deal">{dealName(game)}</span>
          </p>
        )}
      </div>
      <Figures
        store={store}
        session={showing?.session ?? session}
        elapsedMs={showing?.past?.elapsedMs}
        showsPayment={store.isStaked.value && !showing}
        hidesClock={!store.settings.value.showClock}
      />
    </header>
  );
}
