import { useSignal } from '@preact/signals';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { InputError } from '../../cards/input-error.ts';
import { parseDealNumber } from '../../cards/shuffle.ts';
import type { Store } from '../state/store.ts';
import { Choice } from './choice.tsx';
import { Dialog } from './dialog.tsx';

export function NewGameDialog({ store, close }: { store: Store; close: () => void }): JSX.Element {
  const { session } = store;
  const previous = store.previous.value;
  const rules = useSignal(session.opening.rules);
  const number = useSignal('');
  const problem = useSignal('');

  const deal = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      store.newGame(rules.value, number.value.trim() ? parseDealNumber(number.value) : undefined);
      close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem.value = `${error.message}.`;
      event.currentTarget.querySelector<HTMLElement>('#deal-number')?.focus();
    }
  };
  const goBack = (): void => {
    store.goBack();
    close();
  };

  return (
    <Dialog title="New game" onClose={close}>
      <form onSubmit={deal}>
        <div class="dialog-body">
          <fieldset>
            <legend>Rules</legend>
            {session.table.game.ruleSets.map(({ id, name, summary }) => (
              <Choice
                key={id}
                group="rules"
                name={name}
                detail={summary}
                checked={rules.value === id}
                onChange={() => {
                  rules.value = id;
                }}
              />
            ))}
          </fieldset>
          <div class="field">
            <label for="deal-number">Deal number</label>
            <input
              id="deal-number"
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder="Random"
              value={number}
              aria-invalid={problem.value !== ''}
              aria-describedby="deal-problem"
              onInput={({ currentTarget }) => {
                number.value = currentTarget.value;
                problem.value = '';
              }}
            />
          </div>
          <p id="deal-problem" class="problem" role="alert">
            {problem.value}
          </p>
        </div>
        <footer>
          {previous && (
            <button type="button" class="button" onClick={goBack}>
              Back to last game
            </button>
          )}
          <button type="submit" class="button primary" autofocus>
            Deal
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
