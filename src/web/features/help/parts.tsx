// The four parts of the help page. Each shows the game's own sections, then what all games share.

import type { JSX } from 'preact';
import type { HelpSection } from '../../../handling/help.ts';
import { ruleSetOf } from '../../../rules/game.ts';
import * as words from '../../../text/compiled/help.ts';
import type { Message } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import type { Store } from '../../state/store.ts';
import { CURSOR_KEYS, GAME_KEYS, type KeyRow, pileKeys } from './keys.ts';
import { Picture } from './picture.tsx';

interface PartProps extends Store {
  readonly sections: readonly HelpSection[];
}

const LEVELS: HelpSection = {
  title: words.levels,
  text: words.levelsText,
};

const STUCK: HelpSection = {
  title: words.ifYouAreStuck,
  text: words.stuckText,
};

const CREDITS: HelpSection = {
  title: words.credits,
  text: words.creditsText,
};

export function Rules({ inPlay: { session }, sections }: PartProps): JSX.Element {
  const { game } = session.table;
  const names = { game: game.name, rules: ruleSetOf(game, session.opening.rules).name };
  return (
    <>
      <p class="subtitle">
        {say(game.ruleSets.length > 1 ? words.underRules(names) : words.onlyRules(names))}
      </p>
      <Sections sections={[...sections.filter(({ topic }) => !topic), LEVELS]} />
    </>
  );
}

export function Advice({ sections }: PartProps): JSX.Element {
  return <Sections sections={[...sections.filter(({ topic }) => topic === 'advice'), STUCK]} />;
}

export function About({ sections }: PartProps): JSX.Element {
  return <Sections sections={[...sections.filter(({ topic }) => topic === 'story'), CREDITS]} />;
}

export function Controls({ preferences, inPlay }: PartProps): JSX.Element {
  const { tap, letterKeys } = preferences.value;
  const gestures = [
    {
      title: words.tapOrClick,
      text: tap === 'best' ? words.tapBest : words.tapChoose,
    },
    { title: words.orDrag, text: words.dragText },
    { title: words.aCrowdedColumn, text: words.crowdedText },
  ];
  return (
    <>
      <Sections sections={gestures} />
      <Keys title={words.keysForTheCards} rows={CURSOR_KEYS} />
      {!letterKeys && <p class="subtitle">{words.keysOff}</p>}
      <Keys
        title={words.keysForThePiles}
        text={words.pileKeysText}
        rows={pileKeys(inPlay.session)}
      />
      <Keys title={words.keysForTheGame} rows={GAME_KEYS} />
    </>
  );
}

function Sections({ sections }: Pick<PartProps, 'sections'>): JSX.Element {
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

interface KeysProps {
  readonly title: string;
  readonly text?: string;
  readonly rows: readonly KeyRow[];
}

function Keys({ title, text, rows }: KeysProps): JSX.Element {
  return (
    <div class="help-section">
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      <dl class="keys">
        {rows.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
