import './strip.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type StockCard, type StockOrder, stockOrderOf } from '../../../handling/stock-order.ts';
import { STOCK, WASTE } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import { REDEAL, type StockRules } from '../../../rules/stock.ts';
import { playedTurns, positionOf } from '../../../session/session.ts';
import * as words from '../../../text/compiled/strip.ts';
import type { Message } from '../../../text/message.ts';
import { cardName, rankIndex, say, sentences } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { useCountAsAid } from '../../state/use-count-as-aid.ts';
import { CardText } from '../../table/card-text.tsx';
import { SUIT_OUTLINES } from '../../table/face.ts';
import { isGameKey, keyName, STRIP_KEY } from '../../table/keys.ts';
import { tapMove, topSpot } from '../../table/scene.ts';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** The stock's cards in order, beneath the table. Choosing one turns the stock to it. */
export function Strip(services: Services): JSX.Element {
  const { inPlay, playback, preferences, hints, table } = services;
  const showing = playback.showing.value;
  const { session } = showing ?? inPlay;
  const rules = session.table.stockRules?.(session.opening) as StockRules;
  const order = useMemo(() => {
    const made = playedTurns(session).flatMap(({ moves }) => moves);
    return stockOrderOf(session.table.game, positionOf(session), rules, made);
  }, [session]);
  const root = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<{ order: StockOrder; index: number }>();
  useCountAsAid(services);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (isGameKey(event, preferences.value.letterKeys) && keyName(event) === STRIP_KEY)
        root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [preferences]);

  const onTop = order.cards.find(({ turns }) => turns?.length === 0);
  const previewed = pointed?.order === order ? order.cards[pointed.index] : onTop;
  const choices = order.cards.filter(({ card, turns }) => card && turns);
  const tabStop =
    (pointed?.order === order && previewed) || choices.find(({ frees }) => frees) || choices[0];
  const player = showing ?? inPlay;
  const hint = hints.hint.value;
  const plan = showing
    ? undefined
    : hint && 'plan' in hint && hint.nudge !== 'aim'
      ? hint.plan
      : undefined;
  const marked =
    plan?.[0]?.kind === 'pile' ? plan.find((move) => move.kind === 'card')?.card : undefined;

  const choose = ({ turns = [] }: StockCard, isByKey: boolean): void => {
    // The cards move before the strip is drawn anew.
    if ((playback.showing.value ?? inPlay).session !== session) return;
    const scene = table.value?.renderer.scene;
    // The card on top is played, as a tap on the waste would.
    const tapped =
      scene && preferences.value.tap === 'best' && tapMove(scene, topSpot(scene, WASTE), plan?.[0]);
    const moves = turns.length > 0 ? turns : tapped && !isByKey ? [tapped] : [];
    if (moves.length > 0) player.play?.(moves);
    if (isByKey) table.value?.renderer.piles.get(WASTE)?.element.focus();
  };
  const cell = (each: StockCard): JSX.Element => {
    const { index, card, turns, frees } = each;
    const marks = {
      class: card ? `strip-card ink-${card.suit}` : 'strip-card unseen',
      'data-reach': turns && (frees ? 'playable' : 'turning'),
      'data-freed': previewed?.frees?.includes(index) || undefined,
    };
    if (!card) return <span key={index} {...marks} />;
    const face = (
      <>
        {rankIndex(card.rank)}
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d={SUIT_OUTLINES[card.suit]} />
        </svg>
      </>
    );
    if (!turns) {
      return (
        <span
          key={index}
          {...marks}
          data-strip-card={card.id}
          role="img"
          aria-label={say(words.buried({ card }))}
        >
          {face}
        </span>
      );
    }
    const point = (): void => setPointed({ order, index });
    return (
      <button
        key={index}
        type="button"
        {...marks}
        data-strip-card={card.id}
        data-marked={card.id === marked || undefined}
        tabIndex={each === tabStop ? 0 : -1}
        aria-current={each === onTop || undefined}
        aria-disabled={!player.play || undefined}
        aria-label={say((each === onTop ? words.onTop : words.turnTo)({ card }))}
        aria-description={say(descriptionOf(each, order, rules))}
        onClick={({ detail, currentTarget }) => {
          // After a click by pointer, the keys should still play the game.
          if (detail > 0) currentTarget.blur();
          choose(each, detail === 0);
        }}
        onFocus={point}
        onBlur={() => setPointed(undefined)}
        onPointerEnter={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        {face}
      </button>
    );
  };

  // An exercise needs room only for the cards that it starts with.
  const start = positionOf({ ...session, played: showing?.play ? showing.first : 0 });
  const groups = [STOCK, WASTE].reduce(
    (sum, pile) => sum + Math.ceil(cardsIn(start, pile).length / 3),
    0,
  );
  return (
    <section
      class="strip"
      aria-label={words.stock}
      data-draw={rules.draw}
      data-is-idle={
        (showing !== undefined && !showing.play) ||
        (!showing && inPlay.outlook.value.kind === 'dead-end')
      }
      data-fours={Math.ceil(groups / 4)}
    >
      <p aria-hidden="true">
        <CardText text={captionOf(previewed, order, rules)} />
      </p>
      <div ref={root} role="toolbar" aria-label={words.stock} onKeyDown={stepByArrow}>
        {order.groups.map((group) => (
          <span key={group[0]?.index} class="strip-group">
            {group.map(cell)}
          </span>
        ))}
      </div>
    </section>
  );
}

function captionOf(
  previewed: StockCard | undefined,
  { cards }: StockOrder,
  { draw }: StockRules,
): Message {
  if (!cards.some(({ card }) => card)) return cards.length > 0 ? words.nothingSeen : words.empty;
  if (!previewed?.card || !previewed.frees || draw === 1) return words.guide;
  return (previewed.frees.length > 0 ? words.preview : words.noPreview)({ card: previewed.card });
}

function descriptionOf(
  { turns, frees }: StockCard,
  { cards }: StockOrder,
  { passes }: StockRules,
): Message {
  const freed = (frees ?? []).flatMap((index) => cards[index]?.card ?? []).map(cardName);
  return sentences(
    frees && words.playable,
    passes !== 'any' && turns?.includes(REDEAL) && words.spendsPass,
    freed.length > 0 && words.opens({ cards: freed }),
  );
}

function stepByArrow(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}
