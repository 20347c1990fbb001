import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HelpSection } from '../../games/table-game.ts';
import { Dialog, ScrollingBody } from './dialog.tsx';
import { rulesName } from './format.ts';
import type { Services } from './services.ts';

const KEYS: readonly (readonly [keys: readonly string[], meaning: string])[] = [
  [['Arrows'], 'Move between piles, and along a column'],
  [['Enter', 'Space'], 'Pick a card up, then put it down'],
  [['Esc'], 'Put the card back'],
  [['D'], 'Draw from the stock'],
  [['W', 'R'], 'Go to the waste or the reserve'],
  [['1–4', 'F'], 'Go to a column or the foundations, or put the card there'],
  [['Z', 'Y'], 'Undo and redo'],
  [['H', 'N'], 'Hint, and new game'],
];

export function HelpDialog({ store, open }: Services): JSX.Element {
  const close = (): void => open();
  const { session } = store;
  const [sections, setSections] = useState<HelpSection[]>([]);
  useEffect(() => void session.table.help(session.opening).then(setSections), [session]);
  const tap =
    store.settings.value.tap === 'best'
      ? 'Tap a card to send it to its best place, or press and hold it to choose.'
      : 'Tap a card, then tap where it goes.';
  return (
    <Dialog title="How to play" class="help" onClose={close}>
      <ScrollingBody name="Rules and controls">
        <p class="subtitle">
          {rulesName(session)} rules, deal {session.deal}
        </p>
        {sections.map(({ title, text }) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        ))}
        <h3>Moving cards</h3>
        <p>{tap} Or drag it there. A crowded column spreads out when you press it.</p>
        <h3>If you are stuck</h3>
        <p>
          Every Easy, Normal and Hard deal can be won. Hint shows the next move of a win, or offers
          to take you back to where there still was one.
        </p>
        <h3>Keys</h3>
        <dl class="keys">
          {KEYS.map(([keys, meaning]) => (
            <div key={meaning}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p class="credits">
          Court cards by Adrian Kennard. Bitter typeface by Sol Matas. Icons by Lucide.
        </p>
      </ScrollingBody>
      <footer>
        <button type="button" class="button primary" onClick={close}>
          Back to the game
        </button>
      </footer>
    </Dialog>
  );
}
