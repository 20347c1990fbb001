import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fullNameOf } from '../../../handling/switch-words.ts';
import { parseRules } from '../../../rules/rule-sets.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/win.ts';
import type { Current } from '../../state/game-in-play.ts';
import { DEAL_AGAIN, dealName, kindName, rulesNote } from '../../state/game-names.ts';
import { dealCasino, newGame } from '../../state/new-games.ts';
import { showReview } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import { celebrate } from '../../table/celebration.ts';
import type { NoticeAction } from '../../table/notice.ts';
import type { Table } from '../../table/table.ts';
import { Button } from '../../ui/button.tsx';
import { RowButton } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { prefersReducedMotion } from '../../ui/dom.ts';
import { nextPaint } from '../../ui/later.ts';
import { Figures, hasWager } from './figures.tsx';
import { useHighlights } from './highlights.ts';
import { nextStepOf } from './next-step.ts';

type CloseAnd = (act: () => unknown) => () => void;

/** Waits for the last card to land, celebrates, and then shows the result. */
export function Win({ close, ...services }: Services & { close: () => void }): JSX.Element | null {
  const { inPlay } = services;
  const table = services.table.value as Table;
  const stage = useSignal<'landing' | 'celebrating' | 'result'>('landing');
  // So that the show is gone before the dialog closes, which styles the whole page afresh.
  useLayoutEffect(() => {
    const animates = inPlay.current.peek().change.kind !== 'resume' && !prefersReducedMotion();
    let show: HTMLElement | undefined;
    const over = new AbortController();
    const showResult = (): void => {
      stage.value = 'result';
    };
    void table.settled().then(async () => {
      if (over.signal.aborted) return;
      // The dialog opens first, since that restyles the whole page and would cost far more over the wheel.
      stage.value = animates ? 'celebrating' : 'result';
      addEventListener('click', showResult, { signal: over.signal });
      await nextPaint();
      if (!over.signal.aborted) show = celebrate(table.renderer, animates, showResult);
    });
    return () => {
      over.abort();
      show?.remove();
    };
  }, [table]);

  const highlights = useHighlights(services);
  if (stage.value === 'landing') return null;
  const game = inPlay.current.value;
  const { session } = game;
  const [title, caveat] = headingOf(game);
  const rules = parseRules(session.table.game, session.opening.rules);
  const closeAnd: CloseAnd = (act) => () => {
    close();
    act();
  };
  const next = nextDeal(services, closeAnd);
  const suggested = nextStepOf(services);
  return (
    <Dialog
      title={title}
      class={caveat ? 'win uncounted' : 'win'}
      onClose={close}
      isSticky
      isVeiled={stage.value === 'celebrating'}
    >
      <ScrollingBody name={words.result}>
        <p class="subtitle">
          {[kindName(game), dealName(game), rules.changes ? fullNameOf(rules) : rulesNote(game)]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {highlights.length > 0 && (
          <ul class="highlights">
            {highlights.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        )}
        <Figures
          inPlay={inPlay}
          session={session}
          showsWager={hasWager(game, services.preferences.value)}
        />
        {caveat && <p class="subtitle">{caveat}</p>}
      </ScrollingBody>
      <footer>
        {suggested && <RowButton {...suggested} screen="next-step" act={closeAnd(suggested.act)} />}
        {suggested?.name !== common.review && (
          <Button onClick={closeAnd(() => showReview(services))}>{common.review}</Button>
        )}
        <Button onClick={closeAnd(() => services.open('share'))}>{words.share}</Button>
        <Button primary autofocus onClick={next.act}>
          {next.name}
        </Button>
      </footer>
    </Dialog>
  );
}

/** Only a win that counts is called the player's. */
function headingOf({ mode, outcome, isRepeat }: Current): [title: string, caveat?: string] {
  if (outcome === 'shown') return [words.finished, words.wasShown];
  if (mode === 'practice') return [words.gameWon, words.wasPractice];
  if (isRepeat) return [words.wonAgain, words.wasRepeat];
  return [words.youWon];
}

function nextDeal(services: Services, closeAnd: CloseAnd): NoticeAction {
  const { inPlay, open } = services;
  const { mode } = inPlay.current.value;
  if (mode === 'casino') return { name: DEAL_AGAIN, act: () => dealCasino(services) };
  if (mode !== 'daily') return { name: words.nextDeal, act: () => newGame(services) };
  return { name: words.calendar, act: closeAnd(() => open('daily')) };
}
