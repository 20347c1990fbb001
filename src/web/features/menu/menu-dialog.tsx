import { showReview } from '../../state/reviewing.ts';
import { showSolution } from '../../state/timeline.ts';
import '../../styles/menu.css';
import {
  BookOpen,
  CalendarDays,
  ChartNoAxesColumn,
  ChevronsUp,
  CircleQuestionMark,
  Coins,
  Eye,
  Footprints,
  GraduationCap,
  HardDriveDownload,
  Layers,
  LayoutGrid,
  Pause,
  Pencil,
  Puzzle,
  Rows3,
  Settings,
  Share2,
  SquareDashedMousePointer,
} from 'lucide';
import type { JSX } from 'preact';
import { hasUnknown, turnedUp } from '../../../rules/unknown.ts';
import { isFinal } from '../../../session/attempt.ts';
import { canUndo, isWon, positionOf } from '../../../session/session.ts';
import { aboutThisGame, rulesAndOdds } from '../../../text/compiled/article.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/menu.ts';
import { startGuide } from '../../state/new-games.ts';
import type { Screen, Services } from '../../state/services.ts';
import { RowButton, type RowButtonProps } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';

interface Item extends Omit<RowButtonProps, 'act' | 'screen'> {
  /** A dialog to open, or something to do on the table. */
  readonly leadsTo: Screen | (() => unknown);
}

/** What most visits to the menu are for. */
const LEADING: readonly Item[] = [
  { icon: CalendarDays, name: words.dailyDeal, detail: words.todaysCanfield, leadsTo: 'daily' },
  { icon: Puzzle, name: words.puzzles, detail: words.aMinuteEach, leadsTo: 'puzzles' },
  { icon: LayoutGrid, name: words.moreGames, detail: words.klondikeMore, leadsTo: 'games' },
  { icon: Layers, name: words.yourGames, detail: words.allUnfinished, leadsTo: 'your-games' },
];

export function MenuDialog(services: Services): JSX.Element {
  const { open } = services;
  const row = ({ leadsTo, ...item }: Item): JSX.Element => {
    const screen = typeof leadsTo === 'string' ? leadsTo : undefined;
    const act = (): void => {
      open(screen);
      if (typeof leadsTo !== 'string') leadsTo();
    };
    return <RowButton key={item.name} {...item} screen={screen} act={act} />;
  };
  return (
    <Dialog title={words.menu} class="main-menu" onClose={() => open()}>
      <ScrollingBody name={words.choices}>
        <section class="leading" aria-label={words.moreToPlay}>
          {LEADING.map(row)}
        </section>
        {Object.entries(groupsOf(services)).map(([title, items]) => (
          <section key={title}>
            <h3>{title}</h3>
            {items.map(row)}
          </section>
        ))}
      </ScrollingBody>
    </Dialog>
  );
}

function groupsOf(services: Services): Record<string, readonly Item[]> {
  const { inPlay, preferences } = services;
  const { strip } = preferences.value;
  const { session, attempt } = inPlay;
  const isStaked = inPlay.isStaked.value;
  const isFreeToShow =
    (session.setUp && !attempt.copyOf) ||
    attempt.sawSolution ||
    attempt.isRepeat ||
    (isFinal(attempt) && attempt.outcome === 'won');
  const stripItem = {
    icon: Rows3,
    name: strip ? words.hideTheStock : words.seeTheStock,
    detail: words.countsAsAid,
    leadsTo: () => preferences.change({ strip: !strip }),
    disabled: isStaked,
  };
  return {
    [words.thisGame]: [
      {
        icon: Pause,
        name: words.pause,
        detail: words.stopTheClock,
        leadsTo: 'pause',
        disabled: isWon(session),
      },
      {
        icon: Eye,
        name: words.showMe,
        detail: words.watchItWon,
        leadsTo: isFreeToShow ? () => showSolution(services) : 'show-me',
        disabled: isStaked || isWon(session) || hasUnknown(session.opening),
      },
      {
        icon: Footprints,
        name: common.review,
        detail: isFreeToShow || attempt.hints > 0 ? words.retraceMoves : words.countsAsAid,
        leadsTo: () => showReview(services),
        disabled: isStaked || !canUndo(session) || turnedUp(positionOf(session)) !== undefined,
      },
      {
        icon: Share2,
        name: words.share,
        detail: words.sendALink,
        leadsTo: 'share',
        disabled: isStaked,
      },
      {
        icon: Pencil,
        name: words.editPosition,
        detail: session.setUp ? words.correctACard : words.showsEveryCard,
        leadsTo: 'edit',
        disabled: attempt.mode === 'casino',
      },
      {
        icon: ChevronsUp,
        name: words.sendUp,
        detail: words.sendUpDetail,
        leadsTo: () => inPlay.sendUp(),
        disabled: isWon(session),
      },
      ...(session.table.stockRules ? [stripItem] : []),
    ],
    [common.more]: [
      {
        icon: CircleQuestionMark,
        name: words.howToPlay,
        detail: words.rulesAndAdvice,
        leadsTo: 'help',
      },
      { icon: BookOpen, name: aboutThisGame, detail: rulesAndOdds, leadsTo: 'article' },
      {
        icon: GraduationCap,
        name: words.guidedGame,
        detail: words.learnCanfield,
        leadsTo: () => startGuide(services),
      },
      {
        icon: SquareDashedMousePointer,
        name: words.setUp,
        detail: words.yourOwnCards,
        leadsTo: 'set-up',
      },
      { icon: Coins, name: common.casino, detail: words.forPlayMoney, leadsTo: 'casino' },
      {
        icon: ChartNoAxesColumn,
        name: words.statistics,
        detail: words.yourPastGames,
        leadsTo: 'statistics',
      },
      { icon: Settings, name: words.settings, detail: words.lookAndPlay, leadsTo: 'settings' },
      {
        icon: HardDriveDownload,
        name: words.yourData,
        detail: words.exportImport,
        leadsTo: 'data',
      },
    ],
  };
}
