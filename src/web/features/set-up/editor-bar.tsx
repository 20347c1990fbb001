import './set-up.css';
import { Delete, Play, SlidersHorizontal, Undo2, X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { placesIn } from '../../../formats/written/arrangement.ts';
import { nameOfPile } from '../../../handling/taps.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { cardName, say, sentence } from '../../../text/say.ts';
import { rememberOwnGame, SETTING_UP } from '../../state/own-game.ts';
import type { Services } from '../../state/services.ts';
import { CardText } from '../../table/card-text.tsx';
import type { Table } from '../../table/table.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { Tool } from '../../ui/tool.tsx';
import { useInstruction } from '../../ui/use-instruction.ts';
import { CardPicker } from './card-picker.tsx';
import { pileIn, toNextPile } from './draft.ts';
import type { Editor } from './editor.ts';
import { choicesIn, hide, hidingIn, pick, remove } from './edits.ts';
import { type Mark, useMarks } from './marks.ts';
import { PileRow } from './pile-row.tsx';
import { promptFor } from './prompt.ts';
import { useKeys } from './use-keys.ts';

interface EditorBarProps {
  readonly services: Services;
  readonly table: Table | undefined;
  readonly editor: Editor;
}

/** Takes the toolbar's place while a position is being set up. */
export function EditorBar({ services, table, editor }: EditorBarProps): JSX.Element {
  const { playback, preferences, open } = services;
  const { game, draft } = editor;
  const { pile, index = -1 } = draft.cursor;
  const faults = editor.faults.filter(
    ({ isUnfinished }) => !draft.needsBase && (editor.isChecked.value || !isUnfinished),
  );
  const faulty = faults.flatMap(({ places }) => places);
  useMarks(table, [
    ...placesIn(draft).flatMap(({ id, ...place }): Mark[] => {
      const isDown = place.index < pileIn(draft, place.pile).faceDown;
      return isDown === (id !== null) ? [{ ...place, kind: isDown ? 'down' : 'blank' }] : [];
    }),
    ...faulty.map((place): Mark => ({ ...place, kind: 'fault' })),
    ...(draft.needsBase
      ? []
      : [-1, index].map((at): Mark => ({ pile, index: at, kind: 'cursor' }))),
  ]);
  useEditorKeys(editor, preferences.value.letterKeys);
  useLayoutEffect(
    () => () => {
      if (playback.showing.peek()?.kind !== 'set-up') rememberOwnGame(SETTING_UP, '');
    },
    [playback],
  );

  const name = nameOfPile(pile, 'title');
  const [fault] = faults;
  const heading = fault || draft.needsBase ? undefined : words.pileHeading({ name });
  const text = fault ? sentence(fault.message) : promptFor(game, draft);
  useInstruction(heading, text);
  const hiding = hidingIn(game, draft);
  const onPick = (card: Card): void => {
    announce(cardName(card));
    editor.edit((_, now) =>
      choicesIn(game, now).some(({ id }) => id === card.id) ? pick(game, now, card) : now,
    );
  };
  return (
    <section class="picking" aria-label={words.settingUp}>
      <p class={fault ? 'prompt problem' : 'prompt'}>
        <CardText heading={heading} text={text} />
      </p>
      <div class="pile-keys" inert={draft.needsBase}>
        <PileRow
          draft={draft}
          name={say(name)}
          faults={faulty}
          onChoose={(at) => editor.edit((_, now) => ({ ...now, cursor: { pile, index: at } }))}
        />
        {hiding && (
          <Button data-repeats={hiding === 'add' || undefined} onClick={() => editor.edit(hide)}>
            {say(words.hiding({ hiding }))}
          </Button>
        )}
        <Button data-repeats onClick={() => editor.edit(toNextPile)}>
          {words.nextPile}
        </Button>
      </div>
      <CardPicker
        choices={choicesIn(game, draft)}
        onPick={onPick}
        takesLetters={preferences.value.letterKeys}
      />
      <nav class="toolbar" aria-label={words.settingUp}>
        <Tool icon={X} name={common.closeTool} act={() => playback.leave()} />
        <Tool icon={SlidersHorizontal} name={words.rules} act={() => open('set-up')} />
        <Tool
          icon={Undo2}
          name={common.undo}
          repeats
          act={() => editor.undo()}
          disabled={editor.work.value.steps.length < 2}
        />
        <Tool
          icon={Delete}
          name={words.remove}
          act={() => editor.edit(remove)}
          disabled={draft.needsBase || pileIn(draft, pile).cards.length === 0}
        />
        <Tool icon={Play} name={words.play} act={() => editor.play()} />
      </nav>
    </section>
  );
}

function useEditorKeys(editor: Editor, takesLetters: boolean): void {
  useKeys((key, { ctrlKey, metaKey }) => {
    const isChord = ctrlKey || metaKey;
    const isLetter = takesLetters && !isChord;
    if (key === 'z' && (isChord || takesLetters)) editor.undo();
    else if (key === 'backspace' || key === 'delete') editor.edit(remove);
    else if (key === 'n' && isLetter) editor.edit(toNextPile);
    else if (key === 'x' && isLetter) editor.edit(hide);
    else return false;
    return true;
  });
}
