import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { parseDraft } from '../../../formats/draft.ts';
import { arrangementOf } from '../../../formats/written/arrangement.ts';
import { positionOf } from '../../../session/session.ts';
import { readDraft, type Work } from '../../state/drafts.ts';
import type { Services } from '../../state/services.ts';
import { randomId } from '../../storage/ids.ts';
import { draftOf } from './draft.ts';
import { Editor, isSettingUp, type Remembered } from './editor.ts';

const latest = signal<Editor>();

/** The editor that is on the table, if any. */
export function editorOn(services: Services): Editor | undefined {
  return isSettingUp(services) ? latest.value : undefined;
}

/** Work without an id is a new draft. One that `isFresh` is kept only from its first change. */
export function openEditor(services: Services, work: Omit<Work, 'id'>, isFresh = false): Editor {
  const editor = new Editor(services, { id: randomId(), ...work }, isFresh);
  latest.value = editor;
  editor.open();
  return editor;
}

/** It shows the face-down cards, so the game that it starts from is an aided one. */
export function editGame(services: Services): Editor | undefined {
  const { inPlay } = services;
  const { id, session, hints, mode } = inPlay.attempt;
  if (mode === 'casino') return undefined;
  const position = positionOf(session);
  const showsHidden = Object.values(position.piles).some(({ faceDown }) => faceDown > 0);
  if (showsHidden && !session.setUp) inPlay.noteHelp({ hints: hints + 1 });
  const draft = draftOf(session.table.game, arrangementOf(position));
  const of = session.setUp && id;
  return openEditor(services, { table: session.table, steps: [draft], of }, true);
}

/** Stands in the list of dialogs, and asks nothing: it takes up the draft with this id. */
export function draftOpener(id: string): (services: Services) => null {
  return (services) => {
    useLayoutEffect(() => {
      services.open();
      readDraft(services.archive, id).then(
        (work) => work && openEditor(services, work),
        (error) => services.notices.fail(error),
      );
    }, []);
    return null;
  };
}

/** After a reload or a change of language, unless a link has brought another game. */
export async function reopenEditor(services: Services, text: string): Promise<void> {
  const { over, id, untouched }: Remembered = JSON.parse(text);
  if (over !== services.inPlay.attempt.id) return;
  const stored = await readDraft(services.archive, id);
  const work = stored ?? (await parseDraft({ ...untouched, savedAt: 0 }));
  if (work) openEditor(services, work, !stored);
}
