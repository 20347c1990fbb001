import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { InputError } from '../../../input/error.ts';
import type { Game } from '../../../rules/game.ts';
import * as common from '../../../text/compiled/common.ts';
import { notLoaded } from '../../../text/compiled/notices.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { say, sentence } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { ScrollingBody } from '../../ui/dialog.tsx';

interface PasteProps {
  readonly services: Services;
  readonly game: Game;
  readonly rules: string;
  readonly onBack: () => void;
}

export function Paste({ services, game, rules, onBack }: PasteProps): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const read = async (source: string | Blob): Promise<void> => {
    try {
      // It brings the rules of every game.
      await (await import('./reading.ts')).takeUp(services, source, { game, rules });
    } catch (error) {
      setProblem(error instanceof InputError ? say(sentence(error.message)) : notLoaded);
    }
  };
  const readFile = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await read(input.files[0]);
    // So that the same file, once it is put right, can be chosen again.
    input.value = '';
  };
  return (
    <>
      <ScrollingBody name={words.pasteOrOpen}>
        <label class="paste">
          {words.whatToPaste}
          <textarea
            rows={5}
            spellcheck={false}
            autocapitalize="off"
            value={text}
            aria-invalid={problem !== ''}
            aria-describedby="paste-problem"
            onInput={({ currentTarget }) => {
              setText(currentTarget.value);
              setProblem('');
            }}
          />
        </label>
        <p id="paste-problem" class="problem" role="alert">
          {problem}
        </p>
        <Button onClick={() => picker.current?.click()}>{words.openFile}</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => readFile(currentTarget)}
        />
      </ScrollingBody>
      <footer>
        <Button onClick={onBack}>{common.back}</Button>
        <Button
          primary
          onClick={() => (text.trim() ? read(text) : setProblem(words.nothingPasted))}
        >
          {words.play}
        </Button>
      </footer>
    </>
  );
}
