import { dailyDeal, puzzles } from '../../../text/compiled/frame.ts';
import { showReview } from '../../state/reviewing.ts';
import { showSolution } from '../../state/timeline.ts';
import '../../styles/menu.css';
import {
  CalendarDays,
  ChartNoAxesColumn,
  ChevronsUp,
  CircleQuestionMark,
  Eye,
  Footprints,
  Pencil,
  Puzzle,
  Settings,
  Share2,
} from 'lucide';
import type { JSX } from 'preact';
import { hasUnknown, turnedUp } from '../../../rules/unknown.ts';
import { isFinal } from '../../../session/attempt.ts';
import { canUndo, isWon, positionOf } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/menu.ts';
import type { Screen, Services } from '../../state/services.ts';
import { RowButton, type RowButtonProps } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';

interface Item extends Omit<RowButtonProps, 'act'> {
  readonly screen: string;
  /** Something to do on the table, in place of opening the screen. */
  readonly act?: () => unknown;
}

export function MenuDialog(services: Services): JSX.Element {
  const { open } = services;
  const row = ({ act, ...item }: Item): JSX.Element => {
    const choose = (): void => {
      open(act ? undefined : (item.screen as Screen));
      act?.();
    };
    return <RowButton key={item.name} {...item} act={choose} />;
  };
  return (
    <Dialog title={words.menu} class="main-menu" onClose={() => open()}>
      <ScrollingBody name={words.choices}>
        <section class="leading" aria-label={words.moreToPlay}>
          {LEADING.map(row)}
        </section>
        <section aria-label={words.thisGame}>{itemsForGame(services).map(row)}</section>
        <section aria-label={common.more}>{OTHERS.map(row)}</section>
      </ScrollingBody>
    </Dialog>
  );
}

const LEADING: readonly Item[] = [
  { icon: CalendarDays, name: dailyDeal, detail: words.todaysCanfield, screen: 'daily' },
  { icon: Puzzle, name: puzzles, detail: words.aMinuteEach, screen: 'puzzles' },
];

const OTHERS: readonly Item[] = [
  { icon: Settings, name: words.settings, detail: words.lookAndPlay, screen: 'settings' },
  { icon: CircleQuestionMark, name: words.help, detail: words.rulesAndAdvice, screen: 'help' },
  {
    icon: ChartNoAxesColumn,
    name: words.statistics,
    detail: words.yourPastGames,
    screen: 'statistics',
  },
  { icon: Pencil, name: words.setUp, detail: words.yourOwnCards, screen: 'set-up' },
];

function itemsForGame(services: Services): readonly Item[] {
  const { inPlay } = services;
  const { session, attempt } = inPlay;
  const isStaked = inPlay.isStaked.value;
  const isFreeToShow =
    (session.setUp && !attempt.copyOf) ||
    attempt.sawSolution ||
    attempt.isRepeat ||
    (isFinal(attempt) && attempt.outcome === 'won');
  return [
    {
      icon: Eye,
      name: words.showMe,
      detail: words.watchItWon,
      screen: 'show-me',
      act: isFreeToShow ? () => showSolution(services) : undefined,
      disabled: isStaked || isWon(session) || hasUnknown(session.opening),
    },
    {
      icon: Footprints,
      name: common.review,
      detail: isFreeToShow || attempt.hints > 0 ? words.retraceMoves : words.countsAsAid,
      screen: 'review',
      act: () => showReview(services),
      disabled: isStaked || !canUndo(session) || turnedUp(positionOf(session)) !== undefined,
    },
    {
      icon: ChevronsUp,
      name: words.sendUp,
      detail: words.sendUpDetail,
      screen: 'send-up',
      act: () => inPlay.sendUp(),
      disabled: isWon(session),
    },
    {
      icon: Share2,
      name: words.share,
      detail: words.sendALink,
      screen: 'share',
      disabled: isStaked,
    },
  ];
}
