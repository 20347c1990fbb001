import type { JSX } from 'preact';
import type { Services } from '../../state/services.ts';
import type { Table } from '../../table/table.ts';
import { EditorBar } from './editor-bar.tsx';
import { Naming } from './naming.tsx';
import { editorOn } from './open-editor.ts';

/** Takes the toolbar's place whenever the player picks cards from the pack. */
export function Picking(props: { services: Services; table: Table | undefined }): JSX.Element {
  const editor = editorOn(props.services);
  return editor ? <EditorBar {...props} editor={editor} /> : <Naming {...props} />;
}
