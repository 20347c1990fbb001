// A game's rules, advice, story and odds as one text: on its own page without scripts, and in Help with them.

import './article.css';
import type { JSX } from 'preact';
import { MANIFEST } from '../../../games/manifest.ts';
import type { GameHelp, Odds } from '../../../handling/help.ts';
import { type Game, openDeal } from '../../../rules/game.ts';
import { winnableInterval } from '../../../stats/winnable-interval.ts';
import * as words from '../../../text/compiled/article.ts';
import { LANGUAGES } from '../../../text/languages.ts';
import type { Message } from '../../../text/message.ts';
import { say, sentences } from '../../../text/say.ts';
import { linkTo } from '../../state/site.ts';
import { formatShare } from '../../ui/format.ts';
import { Sections } from './sections.tsx';

interface ArticleProps {
  readonly game: Game;
  readonly facts: GameHelp;
  readonly language: string;
  /** Leads from the page to the site's root. */
  readonly root: string;
}

/** In Canfield its base rank is the Jack, which shows the foundations turning the corner. */
const PICTURED_DEAL = 1;
/** An interval wider than this says more about the search than about the game. */
const WIDEST_TOLD = 0.2;

/** All but its heading. */
export function Article({ game, facts, language, root }: ArticleProps): JSX.Element {
  const sections = facts.help(openDeal(game, PICTURED_DEAL, game.ruleSets[0].id));
  return (
    <div class="article">
      <p class="lead">{facts.description}</p>
      <div class="article-play">
        <h2>{words.rules}</h2>
        {game.ruleSets.length > 1 && (
          <p class="subtitle">{say(words.underRules({ rules: game.ruleSets[0].name }))}</p>
        )}
        <Sections of={[{ title: words.theDeal, text: facts.deal }, ...sections]} />
        <h2>{words.advice}</h2>
        <Sections of={sections} topic="advice" />
      </div>
      <h2>{words.history}</h2>
      <Sections of={sections} topic="story" />
      <h2>{words.odds}</h2>
      {oddsOf(facts.odds).map((text) => (
        <p key={say(text)}>{say(text)}</p>
      ))}
      <h2>{words.otherGames}</h2>
      <ul class="games">
        {MANIFEST.filter(({ id }) => id !== game.id).map(({ id, name, summary }) => (
          <li key={id}>
            <a href={root + linkTo(language, id)}>{name}</a> {summary}
          </li>
        ))}
      </ul>
      <h2>{words.otherLanguages}</h2>
      <ul class="languages">
        {LANGUAGES.filter(({ id }) => id !== language).map(({ id, name }) => (
          <li key={id}>
            <a href={root + linkTo(id, game.id)} lang={id} hreflang={id}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function oddsOf({ survey, careful, hasty }: Odds): Message[] {
  const { winnable: won, unwinnable: lost, unknown: undecided } = survey;
  const [least, most] = winnableInterval(survey);
  const range = { low: formatShare(least, 1), high: formatShare(most, 1) };
  return [
    sentences(
      words.survey({ deals: won + lost + undecided, won, lost, undecided }),
      most - least > WIDEST_TOLD || most === 1
        ? words.leastWinnable(range)
        : words.shareWinnable(range),
    ),
    sentences(
      careful !== undefined && words.carefulPlayer({ share: formatShare(careful) }),
      hasty !== undefined && words.hastyPlayer({ share: formatShare(hasty) }),
      words.levelsWin,
    ),
  ];
}
