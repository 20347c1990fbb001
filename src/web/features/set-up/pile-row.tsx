import { Plus } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cardOf, type Place } from '../../../formats/written/arrangement.ts';
import { isFoundation } from '../../../rules/piles.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { cardName, say } from '../../../text/say.ts';
import { MiniFace } from '../../table/card-text.tsx';
import { Icon } from '../../ui/button.tsx';
import { hasRoom, indexesIn, isAt, pileIn } from './draft.ts';
import type { Editor } from './editor.ts';

interface PileRowProps {
  readonly editor: Editor;
  readonly faults: readonly Place[];
}

/** The cursor's pile laid out in a row, since the table shows only the top of some. It is one tab stop. */
export function PileRow({ editor, faults }: PileRowProps): JSX.Element {
  const { draft } = editor;
  const { pile, index: chosen } = draft.cursor;
  const { cards, faceDown } = pileIn(draft, pile);
  const name = say(editor.work.value.table.nameOf(pile, 'title'));
  const root = useRef<HTMLFieldSetElement>(null);
  const places = [...indexesIn(draft, pile), ...(hasRoom(draft) ? [undefined] : [])];
  useLayoutEffect(() => {
    const row = root.current as HTMLElement;
    const current = row.querySelector<HTMLElement>('[aria-current]');
    if (current) row.scrollLeft = current.offsetLeft + (current.offsetWidth - row.clientWidth) / 2;
    if (row.contains(document.activeElement)) current?.focus();
  }, [draft]);
  /** No index means the place after the last card. */
  const choose = (index: number | undefined): void =>
    editor.edit((_, now) => ({ ...now, cursor: isFoundation(pile) ? { pile } : { pile, index } }));
  const steer = (event: KeyboardEvent): void => {
    const at = places.indexOf(chosen) + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? Number.NaN);
    if (at >= 0 && at < places.length) choose(places[at]);
  };

  return (
    <fieldset ref={root} class="pile-row" aria-label={name} onKeyDown={steer}>
      {places.map((index) => {
        const id = index === undefined ? undefined : cards[index];
        const card = id ? cardOf(id) : undefined;
        const isDown = index !== undefined && index < faceDown;
        const label = words.place({
          kind: index === undefined ? 'end' : card ? 'card' : 'blank',
          name: card ? cardName(card) : '',
          isDown,
        });
        return (
          <button
            key={index ?? 'end'}
            type="button"
            class={card ? `mini-card ink-${card.suit}` : 'mini-card unnamed'}
            data-down={isDown || undefined}
            data-fault={faults.some((place) => isAt({ pile, index }, place)) || undefined}
            aria-label={say(label)}
            aria-current={index === chosen || undefined}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => choose(index)}
          >
            {card && <MiniFace card={card} />}
            {index === undefined && <Icon of={Plus} />}
          </button>
        );
      })}
    </fieldset>
  );
}
