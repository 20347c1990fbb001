// Reads the cards and the numbers out of what the coach says in English.
import { parseCard } from '../../../src/cards/card.ts';
import { allCards, isCopy, isUp, pileOf } from './plain.ts';

const NAME = /((?:10|[2-9AJQK])[♣♦♥♠])(?: \(([^)]*)\))?/g;
const NUMBERS = { none: 0, once: 1, twice: 2, one: 1, two: 2, three: 3, four: 4, five: 5 };

export const numberOf = (word) => NUMBERS[word] ?? Number(word);
export const namedCards = (text) => [...text.matchAll(NAME)].map(([, face]) => parseCard(face).id);

function pileNamed(words) {
  const [, role, number] = words.match(/(column|pile|cell) (\d+)/) ?? [];
  return role ? `${role === 'cell' ? 'c' : 't'}${number}` : words.replace('the ', '');
}

/** For each name in a text, the cards that it can mean. None if it leaves two in play untold apart. */
function meaningsOf(text, at) {
  const isShown = (id) => {
    const { cards, faceDown } = at.piles[pileOf(at, id)];
    return !isUp(pileOf(at, id)) && cards.findIndex((card) => card.id === id) >= faceDown;
  };
  return [...text.matchAll(NAME)].map(([, face, where]) => {
    const copies = allCards(at).flatMap(({ id }) => (isCopy(id, parseCard(face).id) ? id : []));
    if (where) return copies.filter((id) => pileOf(at, id) === pileNamed(where));
    return copies.filter(isShown).length > 1 ? [] : copies;
  });
}

/**
 * Whether a text is true. Each of the `claims` is a pattern, in which `@` stands for a card's name,
 * and a test. That is given the facts, the cards as `a` and `b`, and the pattern's groups.
 * A text that no pattern matches is not true, so new wording has to be given its test.
 */
export function holds(claims, text, at, facts) {
  const bare = text.replace(NAME, '@');
  const [pattern, test] = claims.find(([each]) => each.test(bare)) ?? [];
  const [first = [undefined], second = [undefined]] = meaningsOf(text, at);
  const groups = pattern && bare.match(pattern).slice(1);
  return (
    !!test && first.some((a) => second.some((b) => Boolean(test({ ...facts, a, b }, ...groups))))
  );
}
