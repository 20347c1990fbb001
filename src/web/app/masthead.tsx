import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { parseRules } from '../../rules/rule-sets.ts';
import * as words from '../../text/compiled/frame.ts';
import { say } from '../../text/say.ts';
import { Figures } from '../features/progress/figures.tsx';
import { dealName, kindName, rulesNote } from '../state/game-names.ts';
import type { Services } from '../state/services.ts';
import { THIS_PAGE } from '../state/this-page.ts';
import { lazy } from './screens.tsx';

const OWN_TITLE = document.title;

const Bankroll = lazy(async () => (await import('../features/casino/bankroll.tsx')).Bankroll);

const HouseRulesName = lazy(
  async () => (await import('../features/progress/house-rules.tsx')).HouseRulesName,
);

/** Names the game that is on the table, or under review, and gives its figures. */
export function Masthead(services: Services): JSX.Element {
  const { inPlay, preferences, playback } = services;
  const showing = playback.showing.value;
  const game = showing?.past ?? inPlay.current.value;
  const { session } = game;
  const { id, name } = session.table.game;
  const kind = showing?.title ?? kindName(game);
  const rules = parseRules(session.table.game, session.opening.rules);
  const note = rulesNote(game);
  useEffect(() => {
    document.title = id === THIS_PAGE.game ? OWN_TITLE : say(words.pageTitle({ name }));
  }, [id, name]);

  const explainWager = (): void =>
    void import('../features/progress/wager.ts').then(
      (wager) => wager.explain(services),
      () => services.notices.fail(),
    );

  return (
    <header class="masthead">
      <div class="title">
        <h1>{name}</h1>
        {kind && <strong data-figure="level">{kind}</strong>}
        {game.mode === 'casino' && !showing ? (
          <Bankroll services={services} />
        ) : (
          <p>
            {rules.changes ? (
              <HouseRulesName services={services} rules={rules} />
            ) : (
              note && <span>{note} </span>
            )}
            <span data-figure="deal">{dealName(game)}</span>
          </p>
        )}
      </div>
      {!showing?.title && (
        <Figures
          inPlay={inPlay}
          session={showing?.session ?? session}
          elapsedMs={showing?.past?.elapsedMs}
          showsPayment={inPlay.isStaked.value && !showing}
          hidesClock={!preferences.value.showClock}
          explainWager={showing ? undefined : explainWager}
        />
      )}
    </header>
  );
}
