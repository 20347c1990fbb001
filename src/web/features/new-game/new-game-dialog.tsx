import { isEndedByNewGame, newGame, usualLevel, usualRules } from '../../state/new-games.ts';
import '../../styles/menu.css';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { parseDealNumber } from '../../../cards/shuffle.ts';
import { rulesIn, type Settings } from '../../../formats/settings.ts';
import { InputError } from '../../../input/error.ts';
import { LEVELS } from '../../../levels/catalogue.ts';
import { parseRules, type RuleSet } from '../../../rules/rule-sets.ts';
import { type Attempt, isInPlay, isPractice } from '../../../session/attempt.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/new-game.ts';
import * as noticeWords from '../../../text/compiled/notices.ts';
import type { Fixed, Message } from '../../../text/message.ts';
import { say, sentence, sentences } from '../../../text/say.ts';
import { prepareDeal, shortfallOf } from '../../state/dealer.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import type { Services } from '../../state/services.ts';
import { type RulesChoice, RulesPicker } from '../../table/rules-picker.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Segments } from '../../ui/segments.tsx';
import type { DealWanted } from '../../worker/worker.ts';

const LEVEL_SUMMARIES: Readonly<Record<Settings['level'], Fixed>> = {
  easy: words.easy,
  normal: words.normal,
  hard: words.hard,
  random: words.random,
};

export function NewGameDialog(services: Services): JSX.Element {
  const { inPlay, switcher, preferences, open } = services;
  const close = (): void => {
    isOpen.current = false;
    switcher.cancel();
    open();
  };
  const { session } = inPlay;
  const { game } = session.table;
  const { ruleSets } = game;
  // Where each level brings its own rules, the level is the only choice of rules.
  const rulesOf = (id: string): RuleSet | undefined => ruleSets.find((set) => set.level === id);
  const levelOfRules = ruleSets.find(({ id }) => id === session.opening.rules)?.level;
  const hasLevelRules = levelOfRules !== undefined;
  const usual = usualLevel(inPlay.attempt, preferences.value);
  const [isPlain, setPlain] = useState(hasLevelRules && usual === 'random');
  const [level, setLevel] = useState(isPlain ? (levelOfRules as typeof usual) : usual);
  const [choice, setChoice] = useState((): RulesChoice => {
    const rules = parseRules(game, usualRules(inPlay.attempt, preferences.value));
    return { rules, isOwn: rules.changes !== undefined };
  });
  const { rules } = choice;
  const [lastOwn, setLastOwn] = useState(rulesIn(preferences.value, game, 'own-rules'));
  const [isDealing, setDealing] = useState(false);
  const [number, setNumber] = useState('');
  const isOpen = useRef(true);
  const [problem, setProblem] = useState('');
  const isNumbered = number.trim() !== '';
  const levels = [...LEVELS, 'random' as const]
    .filter((id) => !hasLevelRules || rulesOf(id))
    .map((id) => {
      const ofRules = rulesOf(id)?.summary;
      const isGraded = !ofRules || !(isPlain || isNumbered);
      return {
        id,
        name: LEVEL_NAMES[id],
        summary: say(sentences(isGraded && LEVEL_SUMMARIES[id], ofRules)),
      };
    });
  const cost = isEndedByNewGame(inPlay) ? costOfLeaving(inPlay.attempt) : undefined;
  const needsGrading = rules.changes && level !== 'random' && !isNumbered;
  const shortfall = useNextDeal(
    needsGrading ? { game: game.id, rules: rules.id, level } : undefined,
  );
  const news = rules.hasNoLevels && !isNumbered ? common.noLevels : shortfall;
  const chooseRules = (next: RulesChoice): void => {
    setChoice(next);
    if (next.isOwn && next.rules.changes) setLastOwn(next.rules.id);
  };

  const deal = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      const kind = isNumbered ? parseDealNumber(number) : isPlain ? 'random' : level;
      if (isDealing) return;
      setDealing(true);
      if (choice.isOwn) preferences.change({ [`own-rules:${game.id}`]: rules.id });
      // Open until the cards are there, so that no key reaches the old game.
      void newGame(services, { rules: rulesOf(level)?.id ?? rules.id, choice: kind }).then(
        () => isOpen.current && open(),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(say(sentence(error.message)));
      event.currentTarget.querySelector<HTMLElement>('#deal-number')?.focus();
    }
  };
  const goBack = (): Promise<void> => switcher.goBack().then(close);

  return (
    <Dialog title={common.newGame} onClose={close}>
      <form onSubmit={deal}>
        <ScrollingBody name={words.theDeal}>
          <Segments
            legend={words.level}
            options={levels}
            chosen={rules.hasNoLevels ? 'random' : level}
            onChange={setLevel}
            disabled={isDealing || rules.hasNoLevels || (isNumbered && !hasLevelRules)}
          />
          {hasLevelRules && !isNumbered && (
            <Choice
              name={words.plainShuffle}
              detail={words.itMayBeUnwinnable}
              checked={isPlain}
              onChange={setPlain}
            />
          )}
          {game.switches && (
            <RulesPicker
              game={game}
              choice={choice}
              lastOwn={lastOwn === undefined ? undefined : parseRules(game, lastOwn)}
              onChange={(next) => isDealing || chooseRules(next)}
            />
          )}
          <div class="field">
            <label for="deal-number">{words.dealNumber}</label>
            <input
              id="deal-number"
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder={words.optional}
              value={number}
              aria-invalid={problem !== ''}
              aria-describedby="deal-problem"
              onInput={({ currentTarget }) => {
                setNumber(currentTarget.value);
                setProblem('');
              }}
            />
          </div>
          <p id="deal-problem" class="problem" role="alert">
            {problem}
          </p>
        </ScrollingBody>{' '}
        <p class="deal-news" role="status">
          {isDealing && needsGrading ? noticeWords.dealing : news && say(news)}
        </p>{' '}
        {cost && (
          <p id="deal-cost" class="subtitle deal-cost">
            {cost}
          </p>
        )}
        <footer>
          {switcher.last.value && <Button onClick={goBack}>{words.backToLastGame}</Button>}
          <Button type="submit" primary aria-describedby={cost && 'deal-cost'} autofocus>
            {words.deal}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

function costOfLeaving(attempt: Attempt): string | undefined {
  if (!isInPlay(attempt)) return undefined;
  if (attempt.mode === 'casino') return words.willCashOut;
  return isPractice(attempt) ? undefined : words.willCountAsLost;
}

/** Has such a deal ready by the time it is asked for, and says so if the rules have none. */
function useNextDeal(wanted: DealWanted | undefined): Message | undefined {
  const key = JSON.stringify(wanted);
  const news = useLoaded(
    async () => ({ key, found: wanted && (await prepareDeal(wanted)) }),
    [key],
  );
  const found = news?.key === key ? news?.found : undefined;
  return found && wanted && shortfallOf(wanted.level, found);
}
