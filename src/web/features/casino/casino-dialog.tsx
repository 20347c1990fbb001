import { dealCasino } from '../../state/new-games.ts';
import './casino.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CASINO_TABLES, DEFAULT_TABLE } from '../../../games/default-game.ts';
import { parseRules, type RuleSet } from '../../../rules/rule-sets.ts';
import { DECK_PRICE, PAY_PER_CARD, wagerFor } from '../../../rules/wager.ts';
import { type Attempt, endAttempt } from '../../../session/attempt.ts';
import { cardsUp } from '../../../session/session.ts';
import { bankrollHistory, takingsOf } from '../../../stats/bankroll.ts';
import type { Result } from '../../../stats/result.ts';
import { isFinished, isWin } from '../../../stats/result.ts';
import { outlineOf } from '../../../stats/series.ts';
import * as words from '../../../text/compiled/casino.ts';
import * as common from '../../../text/compiled/common.ts';
import type { Message } from '../../../text/message.ts';
import { partsOf } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import { DEAL_AGAIN } from '../../state/game-names.ts';
import { useArchived } from '../../state/hooks.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { Chart } from '../../ui/charts/chart.tsx';
import { Line, Plot } from '../../ui/charts/plot.tsx';
import { scaleFor } from '../../ui/charts/scale.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { formatCount, formatDollars, formatPrice } from '../../ui/format.ts';
import { Segments } from '../../ui/segments.tsx';
import { counted, Dollars, Tiles } from '../../ui/tiles.tsx';

interface Account {
  readonly results: readonly Result[];
  /** The deal that is paid for and not cashed out. An import can bring more, which take turns. */
  readonly stake: Attempt | undefined;
}

const TABLES = CASINO_TABLES.map((rules) => parseRules(DEFAULT_TABLE.game, rules));
export function CasinoDialog(services: Services): JSX.Element | null {
  const { inPlay, switcher, archive, open } = services;
  const [chosen, setChosen] = useState<string>();
  const account = useArchived(services, () => readAccount(services));
  if (!account) return null;
  const { results, stake } = account;
  const history = bankrollHistory(results);
  const bankroll = history.at(-1) as number;
  const last = results.findLast(isFinished);
  const table =
    stake?.session.opening.rules ??
    chosen ??
    (TABLES.find(({ id }) => id === last?.rules) ?? (TABLES[0] as RuleSet)).id;

  const cashOut = (attempt: Attempt): void => {
    if (attempt.id === inPlay.attempt.id) inPlay.cashOut();
    else archive.save(attempt, endAttempt(attempt, Date.now()));
  };
  const play = (): void => {
    open();
    if (stake) switcher.resume(stake);
    else dealCasino(services, table);
  };

  return (
    <Dialog title={common.casino} class="casino" onClose={() => open()}>
      <ScrollingBody name={words.body}>
        <div>
          <dl class="purse" data-sign={Math.sign(bankroll)}>
            <dt>{words.yourBankroll}</dt>
            <dd>{formatDollars(bankroll)}</dd>
          </dl>
          <p class="terms">
            {partsOf<JSX.Element>(
              words.terms({
                price: <strong>{formatPrice(DECK_PRICE)}</strong>,
                pay: <strong>{formatPrice(PAY_PER_CARD)}</strong>,
              }),
            )}
          </p>
          <Segments
            legend={words.table}
            options={TABLES}
            chosen={table}
            onChange={setChosen}
            disabled={stake !== undefined}
          />{' '}
          {last && (
            <Tiles
              figures={{
                ...counted(words.deals, results.length),
                ...counted(words.inProfit, results.filter((deal) => takingsOf(deal) > 0).length),
                ...counted(words.won, results.filter(isWin).length),
              }}
            />
          )}
        </div>
        <BankrollChart history={history} />
      </ScrollingBody>
      <p id="casino-deal" class="casino-deal" role="status">
        {stake
          ? say(words.offer(paymentFor(cardsUp(stake.session))))
          : last && say(words.receipt(paymentFor(last.cards)))}
      </p>
      <footer>
        <Button
          aria-describedby={stake && 'casino-deal'}
          onClick={() => (stake ? cashOut(stake) : open())}
        >
          {stake ? say(words.cashOut({ pay: cardsUp(stake.session) * PAY_PER_CARD })) : common.done}
        </Button>
        <Button primary autofocus onClick={play}>
          {stake ? words.keepPlaying : DEAL_AGAIN}
        </Button>
      </footer>
    </Dialog>
  );
}

async function readAccount({ inPlay, archive }: Services): Promise<Account> {
  const results = await archive.results(DEFAULT_TABLE.game.id, 'casino');
  const stakes = results.filter((deal) => !isFinished(deal));
  // The table may not have heard yet of what another tab has done.
  const stake = stakes.find(({ id }) => id === inPlay.attempt.id) ?? stakes[0];
  return { results, stake: await archive.attempt(stake?.id) };
}

function paymentFor(cards: number): { payment: Message } {
  const net = wagerFor(cards);
  const terms = { pay: cards * PAY_PER_CARD, cards, net: Math.abs(net), isAhead: net > 0 };
  return { payment: words.payment(terms) };
}

const STRETCHES = { picture: 100, table: 20 };
/** The least that the axis covers, each side of nothing. */
const MARGIN = 50;

/** Takes the bankroll before the first deal, and after each. */
function BankrollChart({ history }: { history: readonly number[] }): JSX.Element {
  const deals = history.length - 1;
  const sumAt = (deal: number): number => history[deal] as number;
  const outline = deals > 0 ? outlineOf(history, STRETCHES.picture) : [];
  const [low, high] = [Math.min(0, ...outline.map(sumAt)), Math.max(0, ...outline.map(sumAt))];
  const scale = deals > 0 ? scaleFor(Math.min(low, -MARGIN), high) : scaleFor(-MARGIN, MARGIN);
  const course = words.course({ sum: formatDollars(sumAt(deals)), deals });
  const ends = [[0, words.start] as const, [1, say(words.dealCount({ deals }))] as const];

  return (
    <Chart
      title={words.dealByDeal}
      caption={
        deals > 0
          ? partsOf<JSX.Element>(
              words.extremes({ high: <Dollars sum={high} />, low: <Dollars sum={low} /> }),
            )
          : words.noDeals
      }
      columns={[words.afterDeal, words.bankroll]}
      rows={outlineOf(history, STRETCHES.table)
        .slice(1)
        .reverse()
        .map((deal) => [formatCount(deal), formatDollars(sumAt(deal))])}
    >
      <Plot
        description={deals > 0 ? say(course) : undefined}
        scale={scale}
        formatTick={formatDollars}
        labels={deals > 0 ? ends : []}
      >
        <Line
          kind="main"
          points={outline.map((deal) => [deal / deals, scale.heightOf(sumAt(deal))])}
          shadeTo={scale.heightOf(0)}
        />
      </Plot>
    </Chart>
  );
}
