import { yourData } from '../../../text/compiled/data.ts';
import { Overview } from './data/overview.tsx';
import { TransferSteps, useTransfer } from './data/transfer-steps.tsx';
import '../../styles/settings.css';
import type { ComponentType, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { BACKS, FELTS, type Settings } from '../../../formats/settings.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { letters } from '../../../text/compiled/language.ts';
import * as words from '../../../text/compiled/settings.ts';
import type { Message } from '../../../text/message.ts';
import { hasLocalLetters, say } from '../../../text/say.ts';
import type { Preferences } from '../../state/preferences.ts';
import type { Services } from '../../state/services.ts';
import { Done } from '../../ui/button.tsx';
import { Choice, Choices } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type Chosen, Segments } from '../../ui/segments.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { LanguageChoice } from './language.tsx';

/** It opens on the tab with this id. */
export function settingsDialog(tab: string): ComponentType<Services> {
  return (services) => <SettingsDialog {...services} tab={tab} />;
}

function SettingsDialog({ tab, ...services }: Services & { tab: string }): JSX.Element {
  const close = (): void => services.open();
  const transfer = useTransfer(services);
  const step = transfer.step.value;
  const first = useRef(tab);
  if (step.kind !== 'overview') {
    first.current = 'data';
    return (
      <Dialog title={yourData} class="data" isSticky onClose={close}>
        <TransferSteps {...services} transfer={transfer} />
      </Dialog>
    );
  }
  const tabs = [
    { id: 'play', name: words.play, page: <PlaySettings {...services} /> },
    { id: 'look', name: words.look, page: <LookSettings {...services} /> },
    { id: 'comfort', name: words.comfort, page: <ComfortSettings {...services} /> },
    {
      id: 'data',
      name: words.data,
      page: <Overview {...services} transfer={transfer} {...step} />,
    },
  ];
  return (
    <Dialog title={words.settings} class="settings data" onClose={close}>
      <Tabs
        label={words.kindsOfSetting}
        tabs={tabs}
        first={first.current}
        bodyName={words.choices}
      />
      <footer>
        <Done onClick={close} />
      </footer>
    </Dialog>
  );
}

/** The settings that are on or off. */
type Flag = keyof { [F in keyof Settings as Settings[F] extends boolean ? F : never]: F };

function toggle(preferences: Preferences, flag: Flag, name: string, detail: string): JSX.Element {
  const { chosen, onChange } = bound(preferences, flag);
  return <Choice name={name} detail={detail} checked={chosen} onChange={onChange} />;
}

/** Ties a control to a setting. */
function bound<F extends keyof Settings>(preferences: Preferences, field: F): Chosen<Settings[F]> {
  return {
    chosen: preferences.value[field],
    onChange: (id) => preferences.change({ [field]: id }),
  };
}

const SPEEDS = [
  { id: 'slow', name: words.slow },
  { id: 'normal', name: words.normal },
  { id: 'fast', name: words.fast },
  { id: 'instant', name: words.instant },
] as const;

function ComfortSettings({ preferences }: Services): JSX.Element {
  return (
    <>
      <div class="switches">
        {toggle(preferences, 'largePrint', words.largePrint, words.largePrintDetail)}
        {toggle(preferences, 'leftHanded', words.leftHanded, words.leftHandedDetail)}
        {toggle(preferences, 'thumbStock', words.thumbStock, words.thumbStockDetail)}
        {toggle(preferences, 'sound', words.sounds, words.soundsDetail)}
        {toggle(preferences, 'showClock', words.showTheClock, words.showTheClockDetail)}
        {toggle(preferences, 'letterKeys', words.singleKeyShortcuts, words.shortcutsDetail)}
      </div>
      <Segments legend={words.animationSpeed} options={SPEEDS} {...bound(preferences, 'speed')} />
    </>
  );
}

const TAPS = [
  { id: 'best', name: words.tapBest, summary: words.tapBestDetail },
  { id: 'choose', name: words.tapChoose, summary: words.tapChooseDetail },
] as const;

const HINTS = [
  { id: 'winning', name: words.winningHints, summary: words.winningHintsDetail },
  { id: 'fair', name: words.fairHints, summary: words.fairHintsDetail },
] as const;

const NUDGES = [
  { id: 'move', name: words.nudgeMove, summary: words.nudgeMoveDetail },
  { id: 'aim', name: words.nudgeAim, summary: words.nudgeAimDetail },
  { id: 'card', name: words.nudgeCard, summary: words.nudgeCardDetail },
] as const;

function PlaySettings(services: Services): JSX.Element {
  const { preferences, inPlay, hints } = services;
  const chooseHints = (kind: Settings['hints']): void => {
    hints.dismiss();
    preferences.change({ hints: kind });
  };
  return (
    <>
      <LanguageChoice {...services} />
      <Choices legend={words.tap} options={TAPS} {...bound(preferences, 'tap')} />
      <fieldset>
        <legend>{words.afterEachMove}</legend>
        {RESERVE in inPlay.session.opening.piles &&
          toggle(preferences, 'fillGaps', words.fillGaps, words.fillGapsDetail)}
        {toggle(preferences, 'sendUp', words.sendUp, words.sendUpDetail)}
      </fieldset>
      <Choices
        legend={words.hints}
        options={HINTS}
        chosen={preferences.value.hints}
        onChange={chooseHints}
      />
      <Segments legend={words.nudge} options={NUDGES} {...bound(preferences, 'nudge')} />
      <div class="switches">
        {toggle(preferences, 'strip', words.strip, words.stripDetail)}
        {toggle(preferences, 'indicator', words.indicator, words.indicatorDetail)}
        {inPlay.session.table.hasWager &&
          toggle(preferences, 'showWager', words.showWager, words.showWagerDetail)}
      </div>
    </>
  );
}

const THEMES = [
  { id: 'dark', name: words.dark },
  { id: 'light', name: words.light },
  { id: 'device', name: words.asMyDevice },
] as const;

function LookSettings({ preferences }: Services): JSX.Element {
  const lettersDetail = say(words.localLettersDetail({ letters: [...letters.slice(1)] }));
  return (
    <>
      <Swatches
        legend={words.felt}
        isRound
        options={FELTS}
        nameOf={words.feltName}
        picture={(felt) => <i class="felt" data-felt={felt} />}
        {...bound(preferences, 'felt')}
      />
      <Swatches
        legend={words.cardBack}
        options={BACKS}
        nameOf={words.backName}
        picture={(back) => <i class="card-back" data-back={back} />}
        {...bound(preferences, 'back')}
      />
      <Segments legend={words.theme} options={THEMES} {...bound(preferences, 'theme')} />
      {toggle(preferences, 'fourColours', words.fourColours, words.fourColoursDetail)}
      {hasLocalLetters() && toggle(preferences, 'localLetters', words.localLetters, lettersDetail)}
    </>
  );
}

interface SwatchesProps<T> extends Chosen<T> {
  readonly legend: string;
  readonly isRound?: boolean;
  readonly options: readonly T[];
  readonly nameOf: (option: { id: T }) => Message;
  readonly picture: (id: T) => JSX.Element;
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
