import { computed, effect, signal } from '@preact/signals';
import { positionOf, type Session } from '../../session/session.ts';
import type * as Commentary from '../features/commentary/commentary.ts';
import { sceneOf, stillSceneOf } from '../state/scene-of.ts';
import type { Services } from '../state/services.ts';
import { watchCovers } from '../table/covers.ts';
import type { Rect } from '../table/geometry.ts';
import type { TableHost } from '../table/hand.ts';
import type { Change } from '../table/scene.ts';
import { Table } from '../table/table.ts';
import { announce } from '../ui/announcer.tsx';
import { isDialogOpen } from '../ui/dom.ts';
import { later } from '../ui/later.ts';

/** For coming back from a playback, which can be any number of moves away. */
const GLIDE: Change = { kind: 'play', steps: [] };
const AT_ONCE: Change = { kind: 'resume' };

/**
 * Keeps a table in `root`, and shows it every change to the game without waiting for a render.
 * Another game, or another display, gets a new table.
 */
export function runTable(root: HTMLElement, foot: HTMLElement, services: Services): void {
  const { preferences: settings, inPlay, hints, playback, table } = services;
  const host: TableHost = {
    play: (move) => (playback.showing.value ?? inPlay).play?.([move]),
    sendUp: () => playback.showing.value || inPlay.sendUp(),
    announce,
    tapsToChoose: () => settings.value.tap === 'choose',
    usesLetterKeys: () => settings.value.letterKeys,
    mayHoldStock: () => !inPlay.isStaked.value && !playback.showing.value?.pick,
    refused: () => settings.value.sound && withCommentary(({ playSound }) => playSound('refusal')),
  };
  const leftHanded = computed(() => settings.value.leftHanded);
  const largePrint = computed(() => settings.value.largePrint);
  const thumbStock = computed(() => settings.value.thumbStock);
  const localLetters = computed(() => settings.value.localLetters);

  let shown: Session | undefined;
  let wasWatching = false;
  let wasShowing = false;
  let setting = '';
  let covers: Rect[] = [];
  const readyToDeal = signal<Session>();
  effect(() => {
    const showing = playback.showing.value;
    const current = showing ?? inPlay.current.value;
    const { session } = current;
    // Closing a dialog restyles the whole page, which is enough for one task on a slow phone.
    const isNewDeal = shown && session !== shown && current.change.kind === 'deal';
    if (isNewDeal && readyToDeal.value !== session && isDialogOpen()) {
      const deal = (): void => {
        readyToDeal.value = session;
      };
      // The render that closes it is queued meanwhile.
      later(() => later(deal));
      return;
    }
    const isWatching = showing !== undefined && !showing.play;
    const display = {
      leftHanded: leftHanded.value,
      largePrint: largePrint.value,
      // The pack to pick from lies under the thumb instead.
      thumbStock: thumbStock.value && !showing?.pick,
    };
    const wanted = JSON.stringify([session.table.game.id, display, localLetters.value]);
    const change = wasShowing && !showing ? GLIDE : current.change;

    if (session !== shown || isWatching !== wasWatching || wanted !== setting) {
      const scene = (isWatching ? stillSceneOf : sceneOf)(session.table, positionOf(session));
      scene.pick = showing?.pick;
      if (wanted === setting) table.peek()?.show(scene, change);
      else {
        table.peek()?.destroy();
        const created = new Table(root, scene, host, display);
        created.show(scene, change.kind === 'deal' && session !== shown ? change : AT_ONCE);
        if (covers.length > 0) created.keepClearOf(covers);
        table.value = created;
      }
    }
    if (shown && session !== shown && !showing?.pick) {
      const isAudible = settings.peek().sound;
      const isStaked = !showing && inPlay.isStaked.peek();
      const happening = { before: shown, after: session, change, isStaked, isAudible };
      const wasCovered = isDialogOpen();
      later(() => withCommentary(({ tell }) => tell({ ...happening, wasCovered })));
    }
    [shown, wasWatching, wasShowing, setting] = [session, isWatching, !!showing, wanted];

    root.classList.toggle('watched', isWatching);
    const hint = hints.hint.value;
    const advice = hint && 'move' in hint ? hint : undefined;
    table.peek()?.suggest(showing ? showing.suggest(showing) : advice);
  });

  const roomOf = (): number => table.peek()?.renderer.roomForNotice() ?? 0;
  watchCovers(foot, roomOf, (found) => {
    covers = found;
    table.value?.keepClearOf(covers);
  });
}

export function readTableAloud({ inPlay, playback }: Services): void {
  withCommentary(({ tellTable }) => tellTable(playback.showing.value?.session ?? inPlay.session));
}

/** The game plays on without it. */
function withCommentary(use: (commentary: typeof Commentary) => void): void {
  import('../features/commentary/commentary.ts').then(use, () => {});
}
