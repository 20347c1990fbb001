import './help.css';
import type { JSX } from 'preact';
import { type HelpSection, pointsOf } from '../../../handling/help.ts';
import type { Message } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import { Picture } from './picture.tsx';

type SectionsProps = Pick<HelpSection, 'topic'> & { readonly of: readonly HelpSection[] };

/** The sections on one topic, or with none the rules. */
export function Sections({ of: all, topic }: SectionsProps): JSX.Element {
  const sections = all.filter((section) => section.topic === topic);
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

function Points({ text }: { text: Message }): JSX.Element {
  return (
    <ul>
      {pointsOf(text).map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}
