// What the page shows, and whether that is what the stored game leads to.

import { replay } from '../../../dist/node/index.js';
import { makeCard } from '../../../src/cards/card.ts';

/** Runs in the page. The stored game is read first, so that the rest is seen at one instant. */
export async function look() {
  const game = new URLSearchParams(location.search).get('game') ?? 'canfield';
  const id = sessionStorage.getItem(`canfield-current:${game}`) ?? '';
  const saved = await new Promise((resolve) => {
    indexedDB.open('canfield').onsuccess = ({ target: { result: database } }) => {
      const read = database.transaction('games').objectStore('games').get(id);
      read.onsuccess = () => resolve(read.result);
      database.close();
    };
  });
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const sidesOf = (card) =>
    all('.card-face, .card-back', card)
      .filter((side) => side.checkVisibility())
      .map((side) => {
        if (side.matches('.card-back')) return '##';
        const rank = side.querySelector('.rank')?.textContent.replace('10', 'T');
        return rank ? rank + side.firstElementChild.classList[0].at(-1) : 'a blank';
      });
  const isStill = document.getAnimations().every(({ effect }) => !effect.target?.closest('.card'));
  return {
    saved,
    isStill,
    isCovered: document.querySelector('dialog[open], .timeline, .exercise, .picking') !== null,
    held: all('.card.held').length,
    table: boxOf(document.querySelector('.table')),
    isSpread: document.querySelector('.has-spread') !== null,
    buttons: all('button:enabled, label', document.querySelector('dialog[open]') ?? document)
      .map((button) => ({ name: button.ariaLabel ?? button.textContent.trim(), ...boxOf(button) }))
      .filter(({ width }) => width > 1),
    piles: all('[data-pile]').map((pile) => ({
      id: pile.dataset.pile,
      ...boxOf(pile),
      cards: all('.card', pile).map((card) => ({
        face: card.dataset.in === pile.dataset.pile ? card.dataset.card : '##',
        drawn: sidesOf(card).join(' and ') || 'nothing',
        ...boxOf(card),
      })),
    })),
  };
}

export const facesOf = ({ piles }) =>
  Object.fromEntries(piles.map(({ id, cards }) => [id, cards.map(({ face }) => face).join(' ')]));

export function positionOf({ saved: { game, rules, deal, turns, played } }) {
  const { legal, position } = replay({ game, rules, deal, moves: turns.slice(0, played).flat() });
  if (!legal) throw new Error(`The stored game holds an illegal move: ${JSON.stringify(turns)}`);
  return position;
}

export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** What is wrong with the table, if anything. */
export function faultIn(sight) {
  if (sight.isCovered) return 'a dialog, a review or a puzzle would not close';
  if (!sight.saved) return 'the game on the table is not stored';
  const { piles } = positionOf(sight);
  for (const [pile, shown] of Object.entries(facesOf(sight))) {
    // A slot may be a button, with no pile behind it.
    const { cards, faceDown } = piles[pile] ?? { cards: [] };
    const faces = cards.map((card, index) => (index < faceDown ? '##' : makeCard(card))).join(' ');
    if (shown !== faces) return `${pile} shows "${shown}" and should show "${faces}"`;
  }
  const drawn = sight.piles.map(({ id }) => id);
  const missing = Object.keys(piles).filter((id) => piles[id].cards.length && !drawn.includes(id));
  if (missing.length > 0) return `${missing} is not on the table`;
  if (sight.held > 0) return 'a card is still held';
  return sight.isStill && !sight.isSpread ? (strayIn(sight) ?? misdrawnIn(sight)) : undefined;
}

/** At rest, a pile's cards follow on from its slot, each touching the last, and stay on the table. */
function strayIn({ piles, table }) {
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const pile of piles) {
    for (const [index, card] of pile.cards.entries()) {
      const centre = centreOf(card);
      const point = { left: centre.x, right: centre.x, top: centre.y, bottom: centre.y };
      if (!touch(card, pile.cards[index - 1] ?? pile) || !touch(point, table)) {
        return `${card.face} has come to rest away from ${pile.id}`;
      }
    }
  }
  return undefined;
}

/** The top two cards of a pile are drawn in full. A deeper one may be left out only if none of it shows. */
function misdrawnIn({ piles }) {
  for (const { id, cards } of piles) {
    for (const [index, { face, drawn, x, y, width }] of cards.entries()) {
      if (drawn === face) continue;
      const next = cards[index + 1];
      const showing = cards[index + 2] ? Math.hypot(next.x - x, next.y - y) / width : 1;
      const isExcused = drawn === 'a blank' ? showing < 0.14 : drawn === 'nothing' && showing === 0;
      if (!isExcused) return `${face} in ${id} is drawn as ${drawn}`;
    }
  }
  return undefined;
}
