import { UndoTool } from '../../ui/button.tsx';
import './set-up.css';
import { Delete, Play, SlidersHorizontal, X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { placesIn, unplaced } from '../../../formats/written/arrangement.ts';
import type { Fault } from '../../../formats/written/faults.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { cardName, say, sentence } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { CardText } from '../../table/card-text.tsx';
import { isUndoKey, useKeys } from '../../table/keys.ts';
import { announce, useInstruction } from '../../ui/announcer.tsx';
import { Button, Tool } from '../../ui/button.tsx';
import { CardPicker } from './card-picker.tsx';
import { asksBase, hasChoiceOfRules, idAt, isFaceUp, toEndOfPile, toNextPile } from './draft.ts';
import type { Editor } from './editor.ts';
import { hide, hidingIn, pick, shift, shiftingIn } from './edits.ts';
import { cursorSpots, useMarks } from './marks.ts';
import { Naming } from './naming.tsx';
import { editorOn } from './open-editor.ts';
import { PileRow } from './pile-row.tsx';
import { promptFor } from './prompt.ts';

/** While a position is being set up. */
function EditorBar({ editor, ...services }: Services & { editor: Editor }): JSX.Element {
  const { playback, preferences, open } = services;
  const { game, draft } = editor;
  const { pile, index = -1 } = draft.cursor;
  const isAsking = isFaceUp(draft, { pile, index }) && idAt(draft, { pile, index }) === null;
  // A fault waits while the place that may put it right is being asked for.
  const waits = ({ isUnfinished, places }: Fault): unknown =>
    isUnfinished || draft.picked?.back || (isAsking && places.some((place) => !idAt(draft, place)));
  const faults = editor.faults.filter(
    (each) => !draft.needsBase && (editor.isChecked.value || !waits(each)),
  );
  const faulty = faults.flatMap(({ places }) => places);
  useMarks(services.table.value, {
    down: placesIn(draft).filter((place) => place.id && !isFaceUp(draft, place)),
    blank: placesIn(draft).filter((place) => !place.id && isFaceUp(draft, place)),
    fault: faulty,
    cursor: draft.needsBase ? [] : cursorSpots({ pile, index }),
  });
  useEditorKeys(editor, preferences.value.letterKeys);
  useLayoutEffect(() => editor.followTabs(), [editor]);

  const { nameOf } = editor.work.value.table;
  const [fault] = faults;
  const about = fault ? fault.cause && fault.places[0]?.pile : !asksBase(draft) && pile;
  const heading = about ? words.pileHeading({ name: nameOf(about, 'title') }) : undefined;
  const text = fault ? sentence(fault.cause ?? fault.message) : promptFor(game, draft);
  useInstruction(heading, text);
  const hiding = hidingIn(game, draft);
  const shifting = shiftingIn(game, draft);
  const onPick = (card: Card): void => {
    announce(cardName(card));
    editor.edit((_, now) => pick(game, now, card));
  };
  return (
    <section class="picking" aria-label={words.settingUp}>
      <p class={fault ? 'prompt problem' : 'prompt'}>
        <CardText heading={heading} text={text} />
      </p>
      <div class="pile-keys" inert={draft.needsBase}>
        <PileRow editor={editor} faults={faulty} />
        {hiding && (
          <Button data-repeats={hiding === 'add' || undefined} onClick={() => editor.edit(hide)}>
            {say(words.hiding({ hiding }))}
          </Button>
        )}
        {shifting && (
          <Button onClick={() => editor.edit(shift)}>{say(words.shifting({ shifting }))}</Button>
        )}
        {!(hiding && shifting) && (
          <Button data-repeats onClick={() => editor.edit(toNextPile)}>
            {words.nextPile}
          </Button>
        )}
      </div>
      <CardPicker
        unused={unplaced(game, draft)}
        onPick={onPick}
        takesLetters={preferences.value.letterKeys}
      />
      <nav class="toolbar" aria-label={words.settingUp}>
        <Tool icon={X} name={common.closeTool} act={() => playback.leave()} />
        <Tool
          icon={SlidersHorizontal}
          name={words.rules}
          act={() => open('set-up')}
          disabled={!hasChoiceOfRules(game)}
        />
        <UndoTool act={() => editor.undo()} disabled={editor.work.value.steps.length < 2} />
        <Tool
          icon={Delete}
          name={words.remove}
          act={() => editor.remove()}
          disabled={!editor.canRemove}
        />
        <Tool icon={Play} name={words.play} act={() => editor.play()} />
      </nav>
    </section>
  );
}

function useEditorKeys(editor: Editor, takesLetters: boolean): void {
  useKeys((key, event) => {
    const isLetter = takesLetters && !event.ctrlKey && !event.metaKey;
    if (isUndoKey(key, event, takesLetters)) editor.undo();
    else if (key === 'backspace' || key === 'delete') editor.remove();
    else if (key === 'insert' || (key === 'i' && isLetter)) editor.edit(shift);
    else if (key === 'n' && isLetter) editor.edit(toNextPile);
    else if (key === '+' && isLetter) editor.edit(toEndOfPile);
    else if (key === 'x' && isLetter) editor.edit(hide);
    else return false;
    return true;
  });
}

/** Takes the toolbar's place whenever the player picks cards from the pack. */
export function Picking(services: Services): JSX.Element {
  const editor = editorOn(services);
  return editor ? <EditorBar {...services} editor={editor} /> : <Naming {...services} />;
}
