import '../../styles/menu.css';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { parseDealNumber } from '../../../cards/shuffle.ts';
import { levelIn, type Settings } from '../../../formats/settings.ts';
import { InputError } from '../../../input/error.ts';
import { LEVELS } from '../../../levels/catalogue.ts';
import type { RuleSet } from '../../../rules/game.ts';
import { type Attempt, isInPlay } from '../../../session/attempt.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/new-game.ts';
import type { Fixed } from '../../../text/message.ts';
import { say, sentence, sentences } from '../../../text/say.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Segments } from '../../ui/segments.tsx';

const LEVEL_SUMMARIES: Readonly<Record<Settings['level'], Fixed>> = {
  easy: words.easy,
  normal: words.normal,
  hard: words.hard,
  random: words.random,
};

export function NewGameDialog({ inPlay, switcher, preferences, open }: Services): JSX.Element {
  const close = (): void => open();
  const { session } = inPlay;
  const previous = switcher.previous.value;
  const { id: game, ruleSets } = session.table.game;
  // Where each level brings its own rules, the level is the only choice of rules.
  const rulesOf = (id: string): RuleSet | undefined => ruleSets.find((set) => set.level === id);
  const levelOfRules = ruleSets.find(({ id }) => id === session.opening.rules)?.level;
  const hasLevelRules = levelOfRules !== undefined;
  const usual = levelIn(preferences.value, game);
  const [isPlain, setPlain] = useState(hasLevelRules && usual === 'random');
  const [level, setLevel] = useState(isPlain ? (levelOfRules as typeof usual) : usual);
  const [rules, setRules] = useState(session.opening.rules);
  const [number, setNumber] = useState('');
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
  const cost = costOfLeaving(inPlay.attempt);

  const deal = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      const choice = isNumbered ? parseDealNumber(number) : isPlain ? 'random' : level;
      // Open until the cards are there, so that no key reaches the old game.
      void switcher.newGame({ rules: rulesOf(level)?.id ?? rules, choice }).then(close);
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
            chosen={level}
            onChange={setLevel}
            disabled={isNumbered && !hasLevelRules}
          />
          {hasLevelRules && !isNumbered && (
            <Choice
              name={words.plainShuffle}
              detail={words.itMayBeUnwinnable}
              checked={isPlain}
              onChange={setPlain}
            />
          )}
          {ruleSets.length > 1 && !hasLevelRules && (
            <Segments legend={words.rules} options={ruleSets} chosen={rules} onChange={setRules} />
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
          {cost && (
            <p id="deal-cost" class="subtitle aside">
              {cost}
            </p>
          )}
          <p id="deal-problem" class="problem" role="alert">
            {problem}
          </p>
        </ScrollingBody>
        <footer>
          {previous && <Button onClick={goBack}>{words.backToLastGame}</Button>}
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
  return attempt.mode === 'standard' ? words.willCountAsLost : undefined;
}
