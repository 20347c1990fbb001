import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { arrangementOf } from '../../../formats/written/arrangement.ts';
import { positionOf } from '../../../session/session.ts';
import type { Services } from '../../state/services.ts';
import { draftOf } from './draft.ts';
import { Editor } from './editor.ts';
import { readWork, type Work } from './stored-drafts.ts';

type Parts = Omit<Services, 'open'>;

const latest = signal<Editor>();

/** The editor that is on the table, if any. */
export function editorOn({ playback }: Parts): Editor | undefined {
  return playback.showing.value?.kind === 'set-up' ? latest.value : undefined;
}

export function openEditor(parts: Parts, work: Work): Editor {
  const editor = new Editor(parts, work);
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
function editGame(parts: Parts): void {
  const { inPlay } = parts;
  const { session, hints, mode } = inPlay.attempt;
  if (mode === 'casino') return;
  const position = positionOf(session);
  const showsHidden = Object.values(position.piles).some(({ faceDown }) => faceDown > 0);
  if (showsHidden && mode !== 'practice') inPlay.noteHelp({ hints: hints + 1 });
  const draft = draftOf(session.table.game, arrangementOf(position));
  openEditor(parts, { table: session.table, steps: [draft] });
}

/** After a reload. */
export async function reopenEditor(parts: Parts): Promise<void> {
  const work = await readWork(parts.archive);
  if (work) openEditor(parts, work);
}
