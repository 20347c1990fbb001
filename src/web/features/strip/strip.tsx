import './strip.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type StockCard, stockOrderOf } from '../../../handling/stock-order.ts';
import { STOCK, WASTE } from '../../../rules/piles.ts';
import { countCards } from '../../../rules/position.ts';
import { REDEAL, type StockRules } from '../../../rules/stock.ts';
import { playedTurns, positionOf } from '../../../session/session.ts';
import * as words from '../../../text/compiled/strip.ts';
import type { Message } from '../../../text/message.ts';
import { cardName, say, sentences } from '../../../text/say.ts';
import { useCountAsAid } from '../../state/hooks.ts';
import type { Services } from '../../state/services.ts';
import { CardText, MiniFace } from '../../table/card-text.tsx';
import { focusByArrow, STRIP_KEY, useLetterKey } from '../../table/keys.ts';
import { blurIfPointed } from '../../ui/dom.ts';

/** The stock's cards in order, beneath the table. Choosing one turns the stock to it. */
export function Strip(services: Services): JSX.Element {
  const { inPlay, playback, preferences, hints, table } = services;
  const showing = playback.showing.value;
  const player = showing ?? inPlay;
  const { session } = player;
  const rules = session.table.stockRules?.(session.opening) as StockRules;
  const order = useMemo(() => {
    const made = playedTurns(session).flatMap(({ moves }) => moves);
    return stockOrderOf(session.table.game, positionOf(session), made);
  }, [session]);
  const root = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<StockCard>();
  useCountAsAid(services);
  useLetterKey(STRIP_KEY, preferences.value.letterKeys, () =>
    root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
  );

  const onTop = order.find(({ turns }) => turns?.length === 0);
  // A card of an earlier order is pointed at no more.
  const aimedAt = order.find((each) => each === pointed);
  const previewed = aimedAt ?? onTop;
  const choices = order.filter(({ card, turns }) => card && turns);
  const tabStop = aimedAt ?? choices.find(({ frees }) => frees) ?? choices[0];
  const hint = hints.hint.value;
  const plan = !showing && hint && 'plan' in hint && hint.nudge !== 'aim' ? hint.plan : undefined;
  const marked =
    plan?.[0]?.kind === 'pile' ? plan.find((move) => move.kind === 'card')?.card : undefined;

  // On a short screen it is one row that scrolls.
  useEffect(() => {
    const wanted =
      root.current?.querySelector('[data-marked]') ?? root.current?.querySelector('[aria-current]');
    wanted?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [order, marked]);

  const choose = ({ turns = [] }: StockCard, byKey: boolean): void => {
    // The cards move before the strip is drawn anew.
    if ((playback.showing.value ?? inPlay).session !== session) return;
    if (turns.length > 0) player.play?.(turns);
    else if (!byKey) table.value?.tapTopOf(WASTE);
    if (byKey) table.value?.renderer.piles.get(WASTE)?.element.focus();
  };
  const cell = (each: StockCard): JSX.Element => {
    const { index, card, turns, frees } = each;
    const marks = {
      class: card ? `strip-card ink-${card.suit}` : 'strip-card unseen',
      'data-strip-card': card?.id,
      'data-reach': turns && (frees ? 'playable' : 'turning'),
      'data-freed': previewed?.frees?.includes(index) || undefined,
    };
    if (!card) return <span key={index} {...marks} />;
    if (!turns) {
      return (
        <span key={index} {...marks} role="img" aria-label={say(words.buried({ card }))}>
          <MiniFace card={card} />
        </span>
      );
    }
    const point = (): void => setPointed(each);
    return (
      <button
        key={index}
        type="button"
        {...marks}
        data-marked={card.id === marked || undefined}
        tabIndex={each === tabStop ? 0 : -1}
        aria-current={each === onTop || undefined}
        aria-disabled={!player.play || undefined}
        aria-label={say((each === onTop ? words.onTop : words.turnTo)({ card }))}
        aria-description={say(descriptionOf(each, order, rules))}
        onClick={(event) => choose(each, !blurIfPointed(event))}
        onFocus={point}
        onBlur={() => setPointed(undefined)}
        onPointerEnter={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        <MiniFace card={card} />
      </button>
    );
  };

  // An exercise needs room only for the cards that it starts with.
  const start = positionOf({ ...session, played: showing?.play ? showing.first : 0 });
  const gone = countCards(start, [STOCK, WASTE]) - order.length;
  return (
    <section
      class="strip"
      aria-label={words.stock}
      data-draw={rules.draw}
      data-is-idle={showing ? !showing.play : inPlay.outlook.value.kind === 'dead-end'}
    >
      <p aria-hidden="true">
        <CardText text={captionOf(previewed, order, rules)} />
      </p>
      <div ref={root} role="toolbar" aria-label={words.stock} onKeyDown={focusByArrow}>
        {order.map(cell)}
        {/* They keep room for a whole stock, so that the table above holds still as the cards go. */}
        {Array.from({ length: gone }, (_, at) => (
          <span key={`gone ${at}`} />
        ))}
      </div>
    </section>
  );
}

function captionOf(
  previewed: StockCard | undefined,
  cards: readonly StockCard[],
  { draw }: StockRules,
): Message {
  if (!cards.some(({ card }) => card)) return cards.length > 0 ? words.nothingSeen : words.empty;
  if (!previewed?.card || !previewed.frees || draw === 1) return words.guide;
  return (previewed.frees.length > 0 ? words.preview : words.noPreview)({ card: previewed.card });
}

function descriptionOf(
  { turns, frees }: StockCard,
  cards: readonly StockCard[],
  { passes }: StockRules,
): Message {
  const freed = (frees ?? []).flatMap((index) => cards[index]?.card ?? []).map(cardName);
  return sentences(
    frees && words.playable,
    passes !== 'any' && turns?.includes(REDEAL) && words.spendsPass,
    freed.length > 0 && words.opens({ cards: freed }),
  );
}
