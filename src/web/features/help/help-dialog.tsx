import type { JSX } from 'preact';
import { importHelp } from '../../../games/manifest.ts';
import { advice, type HelpSection, story } from '../../../handling/help.ts';
import { fullNameOf } from '../../../handling/switch-words.ts';
import { openDeal } from '../../../rules/game.ts';
import { parseRules } from '../../../rules/rule-sets.ts';
import type { Session } from '../../../session/session.ts';
import { theDeal } from '../../../text/compiled/article.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/help.ts';
import type { Message } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import { closeAndFail } from '../../state/hooks.ts';
import { startGuide } from '../../state/new-games.ts';
import type { Services } from '../../state/services.ts';
import { Button, Done } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { About } from './about.tsx';
import { CURSOR_KEYS, GAME_KEYS, type KeyRow, pileKeys, STRIP_ROW } from './keys.ts';
import { Sections } from './sections.tsx';

/** What the help of every game says, after its own sections. */
const SHARED = [
  advice(words.ifYouAreStuck, words.stuckText),
  advice(words.ownCards, words.ownCardsText),
  story(words.credits, words.creditsText),
];

export function HelpDialog(services: Services): JSX.Element {
  const { inPlay, open } = services;
  const { session } = inPlay;
  const { table, deal, opening } = session;
  const { game } = table;
  const facts = useLoaded(
    () => importHelp(game.id),
    [game],
    (error) => closeAndFail(services, error),
  );
  // Its pictures need a whole deal.
  const own = facts?.help(deal ? opening : openDeal(game, 1, opening.rules)) ?? [];
  const sections = [...own, ...SHARED];
  const tabs = [
    {
      id: 'rules',
      name: words.rules,
      page: facts && <Rules session={session} sections={sections} deal={facts.deal} />,
    },
    { id: 'controls', name: words.controls, page: <Controls {...services} /> },
    { id: 'advice', name: words.advice, page: <Sections of={sections} topic="advice" /> },
    {
      id: 'about',
      name: words.about,
      page: facts && (
        <>
          <About game={game} facts={facts} />
          <Sections of={SHARED} topic="story" />
        </>
      ),
    },
  ];

  const close = (): void => open();
  const learn = (): void => {
    close();
    void startGuide(services);
  };

  return (
    <Dialog title={words.help} class="help" onClose={close}>
      <Tabs
        label={words.partsOfTheHelp}
        tabs={tabs}
        bodyName={words.howToPlay}
        isLoading={!facts}
      />
      <footer>
        <Button onClick={learn}>{words.guidedGame}</Button>
        <Done onClick={close} />
      </footer>
    </Dialog>
  );
}

interface RulesProps {
  readonly session: Session;
  readonly sections: readonly HelpSection[];
  /** How the cards are laid out. */
  readonly deal: Message;
}

function Rules({ session, sections, deal }: RulesProps): JSX.Element {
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
      <Sections of={[...sections, { title: theDeal, text: deal }, levels]} />
    </>
  );
}

function Controls({ preferences, inPlay }: Services): JSX.Element {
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
      <Sections of={gestures} />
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
