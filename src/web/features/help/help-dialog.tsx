import type { JSX } from 'preact';
import { DEFAULT_TABLE } from '../../../games/default-game.ts';
import { importHelp } from '../../../games/manifest.ts';
import type { HelpSection } from '../../../handling/help.ts';
import { fullNameOf } from '../../../handling/switch-words.ts';
import { openDeal } from '../../../rules/game.ts';
import { parseRules } from '../../../rules/rule-sets.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/help.ts';
import { say } from '../../../text/say.ts';
import { closeAndFail } from '../../state/hooks.ts';
import { startGuide } from '../../state/new-games.ts';
import type { Services } from '../../state/services.ts';
import type { Store } from '../../state/store.ts';
import { Button, Done } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { CURSOR_KEYS, GAME_KEYS, type KeyRow, pileKeys, STRIP_ROW } from './keys.ts';
import { Sections } from './sections.tsx';

const PARTS = [
  { id: 'rules', name: words.rules, Page: Rules },
  { id: 'controls', name: words.controls, Page: Controls },
  { id: 'advice', name: words.advice, Page: Advice },
  { id: 'about', name: words.about, Page: About },
];

export function HelpDialog(services: Services): JSX.Element {
  const { inPlay, open } = services;
  const { table, deal, opening } = inPlay.session;
  const { game } = table;
  const load = async (): Promise<HelpSection[]> =>
    // Its pictures need a whole deal.
    (await importHelp(game.id)).help(deal ? opening : openDeal(game, 1, opening.rules));
  const sections = useLoaded(load, [opening], (error) => closeAndFail(services, error));

  const close = (): void => open();
  const learn = (): void => {
    close();
    startGuide(services);
  };

  return (
    <Dialog title={words.howToPlay} class="help" onClose={close}>
      <Tabs
        label={words.partsOfTheHelp}
        tabs={PARTS}
        bodyName={words.help}
        pageProps={sections && { ...services, sections }}
      />
      <footer>
        <Button onClick={learn}>
          {table === DEFAULT_TABLE ? words.guidedGame : words.learnCanfield}
        </Button>
        <Done onClick={close} />
      </footer>
    </Dialog>
  );
}

// The four parts of the help page. Each shows the game's own sections, then what all games share.

interface PartProps extends Store {
  readonly sections: readonly HelpSection[];
}

const STUCK: HelpSection = {
  title: words.ifYouAreStuck,
  text: words.stuckText,
};

const OWN_CARDS: HelpSection = { title: words.ownCards, text: words.ownCardsText };

const CREDITS: HelpSection = {
  title: words.credits,
  text: words.creditsText,
};

function Rules({ inPlay: { session }, sections }: PartProps): JSX.Element {
  const { game } = session.table;
  const rules = parseRules(game, session.opening.rules);
  const names = { game: game.name, rules: rules.name };
  const heading = rules.changes
    ? words.underOwnRules({ ...names, rules: fullNameOf(rules) })
    : (game.ruleSets.length > 1 ? words.underRules : words.onlyRules)(names);
  const levels = {
    title: words.levels,
    text: rules.hasNoLevels ? common.noLevels : words.levelsText,
  };
  return (
    <>
      <p class="subtitle">{say(heading)}</p>
      <Sections sections={[...sections.filter(({ topic }) => !topic), levels]} />
    </>
  );
}

function Advice({ sections }: PartProps): JSX.Element {
  return (
    <Sections
      sections={[...sections.filter(({ topic }) => topic === 'advice'), STUCK, OWN_CARDS]}
    />
  );
}

function About({ sections }: PartProps): JSX.Element {
  return <Sections sections={[...sections.filter(({ topic }) => topic === 'story'), CREDITS]} />;
}

function Controls({ preferences, inPlay }: PartProps): JSX.Element {
  const { tap, letterKeys } = preferences.value;
  const { table, opening } = inPlay.session;
  const hasStrip = table.stockRules !== undefined;
  const holds = table.stockRules?.(opening).passes === 'any' && !inPlay.isStaked.value;
  const gestures = [
    {
      title: words.tapOrClick,
      text: tap === 'best' ? words.tapBest : words.tapChoose,
    },
    { title: words.orDrag, text: words.dragText },
    ...(hasStrip
      ? [{ title: words.throughTheStock, text: words.throughTheStockText({ holds }) }]
      : []),
    { title: words.sendUp, text: words.sendUpText },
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
      <Keys title={words.keysForTheGame} rows={hasStrip ? [...GAME_KEYS, STRIP_ROW] : GAME_KEYS} />
    </>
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
