import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { parseDraft } from '../../../formats/draft.ts';
import { arrangementOf } from '../../../formats/written/arrangement.ts';
import { positionOf } from '../../../session/session.ts';
import { readDraft, type Work } from '../../state/drafts.ts';
import type { DialogProps, Services } from '../../state/services.ts';
import { randomId } from '../../storage/random-id.ts';
import { draftOf } from './draft.ts';
import { Editor, type Remembered } from './editor.ts';

type Parts = Omit<Services, 'open'>;

const latest = signal<Editor>();

/** The editor that is on the table, if any. */
export function editorOn({ playback }: Parts): Editor | undefined {
  return playback.showing.value?.kind === 'set-up' ? latest.value : undefined;
}

/** Work without an id is a new draft. One that `isFresh` is kept only from its first change. */
export function openEditor(parts: Parts, work: Omit<Work, 'id'>, isFresh = false): Editor {
  const editor = new Editor(parts, { id: randomId(), ...work }, isFresh);
  latest.value = editor;
  editor.open();
  return editor;
}

/** Stands in the list of dialogs for "Edit this position", which asks nothing first. */
export function EditGame(services: Services): null {
  useLayoutEffect(() => {
    services.open();
    editGame(services);
  }, []);
  return null;
}

/** It shows the face-down cards, so the game that it starts from is an aided one. */
export function editGame(parts: Parts): Editor | undefined {
  const { inPlay } = parts;
  const { id, session, hints, mode } = inPlay.attempt;
  if (mode === 'casino') return undefined;
  const position = positionOf(session);
  const showsHidden = Object.values(position.piles).some(({ faceDown }) => faceDown > 0);
  if (showsHidden && !session.setUp) inPlay.noteHelp({ hints: hints + 1 });
  const draft = draftOf(session.table.game, arrangementOf(position));
  const of = session.setUp && id;
  return openEditor(parts, { table: session.table, steps: [draft], of }, true);
}

/** Stands in the list of dialogs for a draft that is taken up again. */
export function OpenDraft({ subject = '', ...services }: DialogProps): null {
  useLayoutEffect(() => {
    services.open();
    readDraft(services.archive, subject).then(
      (work) => work && openEditor(services, work),
      (error) => services.notices.fail(error),
    );
  }, []);
  return null;
}

/** After a reload or a change of language, unless a link has brought another game. */
export async function reopenEditor(parts: Parts, text: string): Promise<void> {
  // Earlier releases remembered an address.
  if (!text.startsWith('{')) return;
  const { over, id, untouched }: Remembered = JSON.parse(text);
  if (over !== parts.inPlay.attempt.id) return;
  const stored = await readDraft(parts.archive, id);
  const work = stored ?? (await parseDraft({ ...untouched, savedAt: 0 }));
  if (work) openEditor(parts, work, !stored);
}
