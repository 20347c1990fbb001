// What the notice says once a game is decided, or the player seems stuck.

import { wagerFor } from '../../../rules/wager.ts';
import { canUndo, cardsUp, isCircling } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import { cashOut } from '../../../text/compiled/frame.ts';
import * as words from '../../../text/compiled/outlook.ts';
import { sentences } from '../../../text/say.ts';
import { DEAL_AGAIN } from '../../state/game-names.ts';
import { dealCasino, newGame } from '../../state/new-games.ts';
import { showReview } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import type { Notice } from '../../table/notice.ts';
import { formatDollars } from '../../ui/format.ts';

export function outlookContent(services: Services, dismiss: () => void): Notice | undefined {
  const { inPlay, hints, open } = services;
  const { session, mode, outcome } = inPlay.current.value;
  const outlook = inPlay.outlook.value;
  const review = { name: common.review, act: () => showReview(services) };
  if (mode === 'casino' && outcome !== 'open') {
    const net = formatDollars(wagerFor(cardsUp(session)));
    const again = { name: DEAL_AGAIN, act: () => dealCasino(services), isPrimary: true };
    const actions = canUndo(session) ? [review, again] : [again];
    return { text: words.cashedOut({ net }), actions, dismiss };
  }
  if (outlook.kind === 'certain') {
    const finish = { name: words.finish, act: inPlay.offer(outlook.line), isPrimary: true };
    return { text: words.restIsCertain, actions: [finish], dismiss };
  }
  if (outlook.kind === 'open') {
    if (!isCircling(session) || inPlay.isStaked.value) return undefined;
    return {
      text: words.circling,
      actions: [{ name: words.hint, act: () => hints.ask() }],
      dismiss,
    };
  }
  if (mode === 'casino') {
    const leave = { name: cashOut, act: () => open('casino'), isPrimary: true };
    return { text: words.deadEnd, actions: [leave], dismiss };
  }
  const deal = { name: common.newGame, act: () => newGame(services), isPrimary: true };
  if (outlook.kind === 'won') return { text: words.allUp, actions: [review, deal], dismiss };
  if (!canUndo(session)) return { text: words.deadEnd, actions: [deal], dismiss };
  // Undo and Restart are in the toolbar.
  return {
    text: sentences(words.deadEnd, words.whyReview),
    actions: [
      { ...review, isPrimary: true },
      { ...deal, isPrimary: false },
    ],
    dismiss,
  };
}
