import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { BACKS, FELTS } from '../../../formats/settings.ts';
import * as words from '../../../text/compiled/settings.ts';
import type { Message } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { Choice } from '../../ui/choice.tsx';
import { Segments } from '../../ui/segments.tsx';

const THEMES = [
  { id: 'dark', name: words.dark },
  { id: 'light', name: words.light },
  { id: 'device', name: words.asMyDevice },
] as const;

export function LookSettings({ preferences }: Services): JSX.Element {
  const settings = preferences.value;
  return (
    <>
      <Swatches
        legend={words.felt}
        isRound
        options={FELTS}
        nameOf={words.feltName}
        chosen={settings.felt}
        picture={(felt) => <i class="felt" data-felt={felt} />}
        onChange={(felt) => preferences.change({ felt })}
      />
      <Swatches
        legend={words.cardBack}
        options={BACKS}
        nameOf={words.backName}
        chosen={settings.back}
        picture={(back) => <i class="card-back" data-back={back} />}
        onChange={(back) => preferences.change({ back })}
      />
      <Segments
        legend={words.theme}
        options={THEMES}
        chosen={settings.theme}
        onChange={(theme) => preferences.change({ theme })}
      />
      <Choice
        name={words.fourColours}
        detail={words.fourColoursDetail}
        checked={settings.fourColours}
        onChange={(fourColours) => preferences.change({ fourColours })}
      />
    </>
  );
}

interface SwatchesProps<T> {
  readonly legend: string;
  readonly isRound?: boolean;
  readonly options: readonly T[];
  readonly chosen: T;
  readonly nameOf: (option: { id: T }) => Message;
  readonly picture: (id: T) => JSX.Element;
  readonly onChange: (id: T) => void;
}

/** A row of radio buttons, each a picture with its name beneath. */
function Swatches<T extends string>(props: SwatchesProps<T>): JSX.Element {
  const { legend, isRound, options, chosen, nameOf, picture, onChange } = props;
  const group = useId();
  return (
    <fieldset class="swatches">
      <legend>{legend}</legend>
      {options.map((id) => (
        <label key={id} class={id === chosen ? 'swatch checked' : 'swatch'}>
          <span class={isRound ? 'round' : undefined}>{picture(id)}</span>
          {say(nameOf({ id }))}
          <input type="radio" name={group} checked={id === chosen} onChange={() => onChange(id)} />
        </label>
      ))}
    </fieldset>
  );
}
