import type { JSX } from 'preact';
import type { Services } from '../../state/services.ts';
import { EditorBar } from './editor-bar.tsx';
import { Naming } from './naming.tsx';
import { editorOn } from './open-editor.ts';

/** Takes the toolbar's place whenever the player picks cards from the pack. */
export function Picking(services: Services): JSX.Element {
  const editor = editorOn(services);
  return editor ? <EditorBar {...services} editor={editor} /> : <Naming {...services} />;
}
