import type { JSX } from 'preact';
import { statisticsOf, type Wins } from '../../../stats/statistics.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { percent } from '../../../text/percent.ts';
import { say, sentences } from '../../../text/say.ts';
import { Numbers } from '../../ui/charts/chart.tsx';
import { formatCount, formatShare, formatTime } from '../../ui/format.ts';
import { counted, Tiles } from '../../ui/tiles.tsx';
import { CardsChart, type Played, WinRateChart } from './charts.tsx';

const NONE = '–';

export function Summary({ results, deckSize }: Played): JSX.Element {
  const { played, open, wins, unaided } = statisticsOf(results);
  const rate = ({ count }: Wins): string =>
    played ? formatShare(percent(count, played) / 100) : NONE;
  const row = (name: string, figure: (of: Wins) => string): string[] => [
    name,
    figure(wins),
    figure(unaided),
  ];
  return (
    <div class="summary">
      <div>
        <Tiles
          figures={{
            ...counted(words.played, played),
            ...counted(words.wonTile, wins.count),
            [words.winRate]: rate(wins),
          }}
        />
        <Numbers
          name={words.wins}
          columns={[words.record, words.allWins, words.unaided]}
          rows={[
            row(words.gamesWon, ({ count }) => formatCount(count)),
            row(words.winRate, rate),
            row(words.currentStreak, ({ streak }) => formatCount(streak)),
            row(words.bestStreak, ({ bestStreak }) => formatCount(bestStreak)),
            row(words.bestTime, ({ bestTimeMs: ms }) => (ms === undefined ? NONE : formatTime(ms))),
            row(words.fewestMoves, ({ fewestMoves }) => String(fewestMoves ?? NONE)),
          ]}
        />
        <p class="aside">
          {say(sentences(words.unaidedMeans, open > 0 && words.notCounted({ open })))}
        </p>
      </div>
      <div>
        <WinRateChart results={results} />
        <CardsChart results={results} deckSize={deckSize} />
      </div>
    </div>
  );
}
