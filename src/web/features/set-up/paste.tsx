import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../input/error.ts';
import type { Game } from '../../../rules/game.ts';
import * as common from '../../../text/compiled/common.ts';
import { notLoaded } from '../../../text/compiled/notices.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { say, sayAloud, sentence } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { Miniature } from '../../table/miniature.tsx';
import { Button, useFilePicker } from '../../ui/button.tsx';
import { ScrollingBody } from '../../ui/dialog.tsx';
import type { Question } from './reading.ts';

interface PasteProps {
  readonly services: Services;
  readonly game: Game;
  readonly rules: string;
  readonly onBack: () => void;
}

export function Paste({ services, game, rules, onBack }: PasteProps): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [question, setQuestion] = useState<Question>();
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (problem) alert.current?.scrollIntoView({ block: 'center' });
  }, [problem]);
  const fail = (error: unknown): void => {
    setQuestion(undefined);
    setProblem(error instanceof InputError ? say(sentence(error.message)) : notLoaded);
  };
  const read = (source: string | Blob): Promise<void> =>
    // It brings the rules of every game.
    import('./reading.ts')
      .then(({ takeUp }) => takeUp(services, source, game, rules))
      .then(setQuestion, fail);
  const [fileInput, askForFile] = useFilePicker(read);

  if (question)
    return <WhichTable {...question} onBack={() => setQuestion(undefined)} onFail={fail} />;
  return (
    <>
      <ScrollingBody name={words.pasteOrOpen}>
        <label class="paste">
          {words.whatToPaste}
          <textarea
            rows={6}
            wrap="off"
            placeholder={words.pasteExample}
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
        <p ref={alert} id="paste-problem" class="problem" role="alert">
          {problem}
        </p>
        <Button onClick={askForFile}>{words.openFile}</Button>
        {fileInput}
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

interface WhichTableProps extends Question {
  readonly onBack: () => void;
  readonly onFail: (error: unknown) => void;
}

function WhichTable({ doubt, answers, onBack, onFail }: WhichTableProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const question = say(words.whichTable({ count: answers.length }));
  return (
    <>
      <ScrollingBody name={question}>
        <h3 ref={heading} tabIndex={-1}>
          {question}
        </h3>
        <div class="readings">
          {answers.map(({ name, detail, pieces, take }, index) => (
            <button
              key={index}
              type="button"
              class="choice"
              aria-label={say(name)}
              aria-description={sayAloud(detail)}
              onClick={() => take().catch(onFail)}
            >
              <Miniature pieces={pieces} />
              <span>
                <strong>{say(name)}</strong>
                <small>{say(detail)}</small>
              </span>
            </button>
          ))}
        </div>
        <p>{say(words.noneFits({ doubt }))}</p>
      </ScrollingBody>
      <footer>
        <Button onClick={onBack}>{common.back}</Button>
      </footer>
    </>
  );
}
