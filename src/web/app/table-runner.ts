import { computed, effect, type Signal, signal } from '@preact/signals';
import { positionOf, type Session } from '../../session/session.ts';
import { withCommentary } from '../features/commentary/commentator.ts';
import { sceneOf, stillSceneOf } from '../state/scene-of.ts';
import type { Services } from '../state/services.ts';
import type { Showing } from '../state/showing.ts';
import { watchCovers } from '../table/covers.ts';
import type { Rect } from '../table/geometry.ts';
import type { TableHost } from '../table/hand.ts';
import type { Change } from '../table/scene.ts';
import type { Suggested } from '../table/suggestion.ts';
import { createTable, type Table } from '../table/table.ts';
import { announce } from '../ui/announcer.tsx';
import { isDialogOpen } from '../ui/dom.ts';
import { noteCardsMoved, putOff } from './cards-first.ts';

/** For coming back from a playback, which can be any number of moves away. */
const GLIDE: Change = { kind: 'play', steps: [] };
const AT_ONCE: Change = { kind: 'resume' };

/**
 * Keeps a table in `root`, and shows it every change to the game without waiting for a render.
 * Another game, or another display, gets a new table. Returns a function that stops.
 */
export function runTable(
  root: HTMLElement,
  foot: HTMLElement,
  { preferences, inPlay, hints, playback }: Services,
  table: Signal<Table | undefined>,
): () => void {
  const settings = preferences;
  const host: TableHost = {
    play: (move) => inPlay.play([move]),
    sendUp: () => playback.showing.value || inPlay.sendUp(),
    announce,
    tapsToChoose: () => settings.value.tap === 'choose',
    usesLetterKeys: () => settings.value.letterKeys,
    refused: () => settings.value.sound && withCommentary(({ playSound }) => playSound('refusal')),
  };
  const leftHanded = computed(() => settings.value.leftHanded);
  const largePrint = computed(() => settings.value.largePrint);

  let shown: Session | undefined;
  let wasWatching = false;
  let setting = '';
  let covers: Rect[] = [];
  const readyToDeal = signal<Session>();
  const stop = effect(() => {
    const showing = playback.showing.value;
    const current = showing ?? inPlay.current.value;
    const { session } = current;
    // Closing a dialog restyles the whole page, which is enough for one task on a slow phone.
    const isNewDeal = shown && session !== shown && current.change.kind === 'deal';
    if (isNewDeal && readyToDeal.value !== session && isDialogOpen()) {
      putOff(() => {
        readyToDeal.value = session;
      });
      return;
    }
    const isWatching = showing !== undefined;
    const display = { leftHanded: leftHanded.value, largePrint: largePrint.value };
    const wanted = JSON.stringify([session.table.game.id, display]);
    const change = wasWatching && !isWatching ? GLIDE : current.change;

    if (session !== shown || isWatching !== wasWatching || wanted !== setting) {
      const scene = (showing ? stillSceneOf : sceneOf)(session.table, positionOf(session));
      if (wanted === setting) {
        table.peek()?.show(scene, change);
        noteCardsMoved();
      } else {
        table.peek()?.destroy();
        const created = createTable(root, scene, host, display);
        created.show(scene, change.kind === 'deal' && session !== shown ? change : AT_ONCE);
        if (covers.length > 0) created.keepClearOf(covers);
        table.value = created;
      }
    }
    if (shown && session !== shown) {
      const isAudible = settings.peek().sound;
      const happening = { before: shown, after: session, change, isAudible };
      const wasCovered = isDialogOpen();
      withCommentary(({ tell }) => tell({ ...happening, wasCovered }));
    }
    [shown, wasWatching, setting] = [session, isWatching, wanted];

    root.classList.toggle('watched', isWatching);
    const hint = hints.hint.value;
    const advice = hint && 'move' in hint ? hint : undefined;
    table.peek()?.suggest(showing ? suggestionOf(showing) : advice);
  });

  const stopWatching = watchCovers(foot, (found) => {
    covers = found;
    table.value?.keepClearOf(covers);
  });
  return () => {
    stop();
    stopWatching();
    table.value?.destroy();
  };
}

/** The move that a playback points out: the solution's next, or the one that would have kept the win. */
function suggestionOf(showing: Showing): Suggested | undefined {
  const { played, turns } = showing.session;
  if (showing.kind === 'solution') return showing.advice[played - showing.first];
  const { lastWinnable, better, culprit = 0 } = showing.review ?? {};
  if (!better || played !== lastWinnable) return undefined;
  return { move: better.move, insteadOf: turns[played]?.moves[culprit] };
}
