import { CalendarDays, ChevronDown, type IconNode, Puzzle } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { briefNameOf, fullNameOf } from '../../handling/switch-words.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { isWon } from '../../session/session.ts';
import * as words from '../../text/compiled/frame.ts';
import { say } from '../../text/say.ts';
import { Figures, hasWager } from '../features/progress/figures.tsx';
import { dealName, kindName, rulesNote } from '../state/game-names.ts';
import type { Services } from '../state/services.ts';
import { THIS_PAGE } from '../state/site.ts';
import { Icon } from '../ui/button.tsx';
import { lazy } from './screens.tsx';

const OWN_TITLE = document.title;

const Bankroll = lazy(async () => (await import('../features/casino/bankroll.tsx')).Bankroll);

/** Names the game that is on the table, or under review, and gives its figures. */
export function Masthead(services: Services): JSX.Element {
  const { inPlay, preferences, playback, notices, open } = services;
  const showing = playback.showing.value;
  const game = showing?.past ?? inPlay.current.value;
  const { session } = game;
  const { id, name } = session.table.game;
  const kind = showing?.title ?? kindName(game);
  const rules = parseRules(session.table.game, session.opening.rules);
  const note = rules.changes ? briefNameOf(rules) : rulesNote(game);
  useEffect(() => {
    document.title = id === THIS_PAGE.game ? OWN_TITLE : say(words.pageTitle({ name }));
  }, [id, name]);

  const explainWager = (): Promise<void> =>
    import('../features/casino/wager-notice.ts').then(
      ({ tellOfWager }) => tellOfWager(services),
      () => notices.fail(),
    );

  return (
    <header class="masthead">
      <div class="title">
        <h1 style={{ '--letters': Math.max(...name.split(' ').map(({ length }) => length)) }}>
          <button
            type="button"
            aria-haspopup="dialog"
            aria-description={words.moreGames}
            title={words.moreGames}
            onClick={() => open('games')}
          >
            {name}
            <Icon of={ChevronDown} />
          </button>
        </h1>
        {kind && <strong data-figure="level">{kind}</strong>}
        {game.mode === 'casino' && !showing ? (
          <Bankroll {...services} />
        ) : (
          <p>
            {note && <span title={rules.changes && fullNameOf(rules)}>{note} </span>}
            <span data-figure="deal">{dealName(game)}</span>
          </p>
        )}
      </div>
      {!showing && (
        <div class="ways-in">
          <WayIn icon={CalendarDays} name={words.dailyDeal} act={() => open('daily')} />
          <WayIn icon={Puzzle} name={words.puzzles} act={() => open('puzzles')} />
        </div>
      )}
      {!showing?.title && (
        <Figures
          inPlay={inPlay}
          session={showing?.session ?? session}
          elapsedMs={showing?.past?.elapsedMs}
          showsPayment={inPlay.isStaked.value && !showing}
          hidesClock={!preferences.value.showClock}
          showsWager={hasWager(game, preferences.value)}
          explainWager={showing ? undefined : explainWager}
          pause={showing || isWon(session) ? undefined : () => open('pause')}
        />
      )}
    </header>
  );
}

function WayIn(props: { icon: IconNode; name: string; act: () => void }): JSX.Element {
  return (
    <button type="button" onClick={props.act}>
      <Icon of={props.icon} />
      {props.name}
    </button>
  );
}
