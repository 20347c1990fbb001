import './set-up.css';
import { ClipboardPaste, Columns3, History, Layers, Pencil } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rulesIn } from '../../../formats/settings.ts';
import { importTable, MANIFEST } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { listDrafts } from '../../state/drafts.ts';
import { closeAndFail } from '../../state/hooks.ts';
import type { Services } from '../../state/services.ts';
import { Button, Done } from '../../ui/button.tsx';
import { RowButton } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Select } from '../../ui/select.tsx';
import { newDraft } from './draft.ts';
import { editGame, editorOn, openEditor } from './open-editor.ts';
import { Paste } from './paste.tsx';
import { AnyRules, RulesOfDraft } from './rules-of-draft.tsx';

/** The ways to begin or, over the editor, the rules of its draft. */
export function SetUpDialog(services: Services): JSX.Element {
  const [isAfresh, setAfresh] = useState(false);
  const editor = editorOn(services);
  const close = (): void => services.open();
  if (!editor || isAfresh) return <Beginnings {...services} />;
  return (
    <Dialog title={words.rules} class="set-up" onClose={close}>
      <ScrollingBody name={words.rules}>
        <RulesOfDraft editor={editor} />
      </ScrollingBody>
      <footer>
        <Button onClick={() => setAfresh(true)}>{words.startAfresh}</Button>
        <Done autofocus onClick={close} />
      </footer>
    </Dialog>
  );
}

function Beginnings(services: Services): JSX.Element {
  const { inPlay, playback, archive, preferences, open } = services;
  const { session } = playback.showing.peek() ?? inPlay;
  const [{ table, rules }, setChosen] = useState({
    table: session.table,
    rules: session.opening.rules,
  });
  const [isPasting, setPasting] = useState(false);
  const earlier = useLoaded(() => listDrafts(archive), [])?.[0];
  const { game } = table;

  const chooseGame = (id: string): Promise<void> =>
    importTable(id).then(
      (next) =>
        setChosen({
          table: next,
          rules: rulesIn(preferences.value, next.game) ?? next.game.ruleSets[0].id,
        }),
      (error) => closeAndFail(services, error),
    );
  const beginNew = (isDeal: boolean) => (): void => {
    open();
    openEditor(services, { table, steps: [newDraft(game, rules, isDeal)] }, true);
  };
  return (
    <Dialog title={words.title} class="set-up" onClose={() => open()}>
      {isPasting ? (
        <Paste services={services} game={game} rules={rules} onBack={() => setPasting(false)} />
      ) : (
        <ScrollingBody name={words.waysToBegin}>
          {!editorOn(services) && (
            <RowButton
              icon={Pencil}
              name={words.editPosition}
              detail={inPlay.session.setUp ? words.correctACard : words.showsEveryCard}
              screen="edit"
              act={() => {
                open();
                editGame(services);
              }}
              disabled={inPlay.attempt.mode === 'casino'}
            />
          )}
          <Select name={words.game} options={MANIFEST} chosen={game.id} onChange={chooseGame} />
          <div class="ways" data-game={game.id}>
            <RowButton
              icon={Layers}
              name={words.newDeal}
              detail={words.newDealDetail}
              act={beginNew(true)}
            />
            <RowButton
              icon={Columns3}
              name={words.underWay}
              detail={words.underWayDetail}
              act={beginNew(false)}
            />
            <RowButton
              icon={ClipboardPaste}
              name={words.pasteOrOpen}
              detail={words.pasteDetail}
              act={() => setPasting(true)}
            />
            {earlier && (
              <RowButton
                icon={History}
                name={words.carryOn}
                detail={earlier.table.game.name}
                act={() => open('draft', earlier.id)}
              />
            )}
          </div>
          <AnyRules
            key={game.id}
            game={game}
            rules={rules}
            onChange={(id) => setChosen({ table, rules: id })}
          />
        </ScrollingBody>
      )}
    </Dialog>
  );
}
