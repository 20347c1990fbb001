import './help.css';
import type { JSX } from 'preact';
import type { HelpSection } from '../../../handling/help.ts';
import type { Message } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import { Picture } from './picture.tsx';

export function Sections({ sections }: { sections: readonly HelpSection[] }): JSX.Element {
  return (
    <>
      {sections.map(({ title, text, picture }) => (
        <div key={say(title)} class={picture ? 'help-section pictured' : 'help-section'}>
          <h3>{say(title)}</h3> {picture && <Picture piles={picture} />}
          {picture ? <Points text={text} /> : <p>{say(text)}</p>}
        </div>
      ))}
    </>
  );
}

/** A rule is easier to take in a sentence at a time. */
function Points({ text }: { text: Message }): JSX.Element {
  return (
    <ul>
      {say(text)
        .split('\n')
        .map((point) => (
          <li key={point}>{point}</li>
        ))}
    </ul>
  );
}
