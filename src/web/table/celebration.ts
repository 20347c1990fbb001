import { type Card, SUITS, type Suit } from '../../cards/card.ts';
import { CARD_ASPECT, type Point } from '../../layout/table-layout.ts';
import { addDiv } from '../ui/dom.ts';
import { faceMarkup } from './face.ts';
import { faceOf } from './fans.ts';
import { centreOf, rectOf } from './geometry.ts';
import type { TableRenderer } from './renderer.ts';
import { SPARKS_MS, throwSpark } from './sparks.ts';

const GATHER_MS = 1250;
const BLOOM_MS = 750;
/** When the wheel leaves room in its middle for the result. */
const OPENS_MS = GATHER_MS + 150;
const SPARKS = Array.from({ length: 70 }, (_, index) => SUITS[index % SUITS.length] as Suit);
/** Each stage of the work is spread over this many frames. All at once, it would stall a slow phone. */
const FRAMES = 13;
/** A card's width on the wheel, as a share of the screen's shorter side and in pixels. */
const CARD_SHARE = 0.105;
const SMALLEST_CARD = 52;
/** Two decks would hide each other's indexes. */
const MOST_CARDS = 52;

/** A card's way from its foundation to the wheel, as transforms. */
interface Flight {
  readonly card: Card;
  readonly width: number;
  readonly element: HTMLElement;
  readonly setOffMs: number;
  readonly rest: string;
  readonly rosette: string;
  readonly end: string;
}

/**
 * The cards spiral off the foundations into a rosette, which bursts open into a turning wheel, and
 * then `onOpen` is called. Returns the layer that holds it all: remove that to end the show.
 */
export function celebrate(
  renderer: TableRenderer,
  animates: boolean,
  onOpen: () => void,
): HTMLElement {
  const layer = addDiv(document.body, 'celebration');
  layer.setAttribute('aria-hidden', 'true');
  const wheel = addDiv(layer, 'celebration-wheel');
  const flights = flightsFrom(renderer, wheel);
  if (animates) void play(layer, wheel, flights, onOpen);
  else {
    void overFrames(flights, (flight) => draw(flight, flight.end), layer);
    setTimeout(onOpen);
  }
  return layer;
}

/** The cards are drawn at rest first, since a frame's work grows with the animations under way. */
async function play(
  layer: HTMLElement,
  wheel: HTMLElement,
  flights: readonly Flight[],
  onOpen: () => void,
): Promise<void> {
  layer.style.backgroundColor = 'transparent';
  await overFrames(flights, (flight) => draw(flight, flight.rest), layer);
  const began = performance.now();
  setTimeout(onOpen, OPENS_MS);
  layer.style.backgroundColor = '';
  layer.animate({ backgroundColor: 'transparent', offset: 0 }, GATHER_MS / 2);
  wheel.animate(
    { transform: ['rotate(0)', 'rotate(200deg)'] },
    { delay: GATHER_MS, duration: 20_000, easing: 'ease-out', fill: 'both' },
  );
  await overFrames(flights, (flight) => launch(flight, began), layer);
  const sparks = addDiv(layer, '');
  await overFrames(SPARKS, (suit) => throwSpark(sparks, suit, began + GATHER_MS), layer);
  setTimeout(() => sparks.remove(), GATHER_MS + SPARKS_MS);
}

/** With the top cards first: those beneath them are not missed until they set off. */
function flightsFrom(renderer: TableRenderer, wheel: HTMLElement): Flight[] {
  const table = renderer.root.getBoundingClientRect();
  // Read once: each reading forces a layout.
  const { innerWidth, innerHeight } = window;
  const all = renderer.slots.flatMap(({ pile }) =>
    (renderer.scene.view[pile] ?? []).flatMap((card, index) =>
      card ? { card, index, pose: renderer.poseAt({ pile, index }) } : [],
    ),
  );
  const cards = all.filter((_, at) => at % Math.ceil(all.length / MOST_CARDS) === 0);
  const width = Math.max(SMALLEST_CARD, Math.min(innerWidth, innerHeight) * CARD_SHARE);
  const tallest = Math.max(...cards.map(({ index }) => index));
  const flights = cards.map(({ card, index, pose }, order): Flight => {
    const centre = centreOf(rectOf(pose));
    const start = {
      x: table.x + centre.x - innerWidth / 2,
      y: table.y + centre.y - innerHeight / 2,
    };
    const turn = 360 + (360 * order) / cards.length;
    return {
      card,
      width,
      element: addDiv(wheel, ''),
      setOffMs: ((tallest - index) / (tallest + 1)) * GATHER_MS * 0.5,
      rest: onWheel(start, 0, '0px', pose.width / width),
      rosette: onWheel({ x: 0, y: 0 }, turn, 'var(--rosette-radius)'),
      end: onWheel({ x: 0, y: 0 }, turn + 40, 'var(--wheel-radius)'),
    };
  });
  return flights.sort((a, b) => a.setOffMs - b.setOffMs);
}

function onWheel({ x, y }: Point, turn: number, radius: string, scale = 1): string {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) translateY(calc(-1 * ${radius})) scale(${scale})`;
}

function draw({ card, width, element }: Flight, transform: string): void {
  element.className = 'card-face';
  element.innerHTML = faceMarkup(card, faceOf({ cardWidth: width }));
  element.style.setProperty('--card-width', `${width}px`);
  element.style.height = `${width * CARD_ASPECT}px`;
  element.style.transform = transform;
}

function launch({ element, setOffMs, rest, rosette, end }: Flight, startTime: number): void {
  const total = GATHER_MS + BLOOM_MS;
  const keyframes = [
    { transform: rest },
    { transform: rest, offset: setOffMs / total, easing: 'cubic-bezier(0.4, 0, 0.2, 1)' },
    { transform: rosette, offset: (setOffMs + GATHER_MS * 0.5) / total },
    { transform: rosette, offset: GATHER_MS / total, easing: 'cubic-bezier(0.2, 1.2, 0.4, 1)' },
    { transform: end },
  ];
  element.style.transform = end;
  element.animate(keyframes, total).startTime = startTime;
}

async function overFrames<T>(
  items: readonly T[],
  handle: (item: T) => void,
  layer: HTMLElement,
): Promise<void> {
  const aFrame = Math.ceil(items.length / FRAMES);
  for (let done = 0; done < items.length && layer.isConnected; done += aFrame) {
    await new Promise(requestAnimationFrame);
    for (const item of items.slice(done, done + aFrame)) handle(item);
  }
}
