import type { JSX } from 'preact';
import type { Settings } from '../../../formats/settings.ts';
import { RESERVE } from '../../../rules/piles.ts';
import * as words from '../../../text/compiled/settings.ts';
import type { Services } from '../../state/services.ts';
import { Choice } from '../../ui/choice.tsx';

export function PlaySettings({ preferences, inPlay, hints }: Services): JSX.Element {
  const settings = preferences.value;
  const changeHints = (source: Settings['hints']): void => {
    hints.dismiss();
    preferences.change({ hints: source });
  };
  return (
    <>
      <fieldset>
        <legend>{words.tap}</legend>
        <Choice
          group="tap"
          name={words.tapBest}
          detail={words.tapBestDetail}
          checked={settings.tap === 'best'}
          onChange={() => preferences.change({ tap: 'best' })}
        />
        <Choice
          group="tap"
          name={words.tapChoose}
          detail={words.tapChooseDetail}
          checked={settings.tap === 'choose'}
          onChange={() => preferences.change({ tap: 'choose' })}
        />
      </fieldset>
      <fieldset>
        <legend>{words.afterEachMove}</legend>
        {RESERVE in inPlay.session.opening.piles && (
          <Choice
            name={words.fillGaps}
            detail={words.fillGapsDetail}
            checked={settings.fillGaps}
            onChange={(fillGaps) => preferences.change({ fillGaps })}
          />
        )}
        <Choice
          name={words.sendUp}
          detail={words.sendUpDetail}
          checked={settings.sendUp}
          onChange={(sendUp) => preferences.change({ sendUp })}
        />
      </fieldset>
      <fieldset>
        <legend>{words.hints}</legend>
        <Choice
          group="hints"
          name={words.winningHints}
          detail={words.winningHintsDetail}
          checked={settings.hints === 'winning'}
          onChange={() => changeHints('winning')}
        />
        <Choice
          group="hints"
          name={words.fairHints}
          detail={words.fairHintsDetail}
          checked={settings.hints === 'fair'}
          onChange={() => changeHints('fair')}
        />
      </fieldset>
      <Choice
        name={words.indicator}
        detail={words.indicatorDetail}
        checked={settings.indicator}
        onChange={(indicator) => preferences.change({ indicator })}
      />
    </>
  );
}
