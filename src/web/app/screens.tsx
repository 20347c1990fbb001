import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Screen, Services } from '../state/services.ts';
import type { Store } from '../state/store.ts';

/** Makes the function that puts a dialog in `shown`. One that is open stays until the next has loaded. */
export function dialogOpener(
  store: Store,
  shown: Signal<ComponentType<Services> | undefined>,
): Services['open'] {
  let awaited: Screen | undefined;
  const show = (dialog?: ComponentType<Services>): void => {
    awaited = undefined;
    shown.value = dialog;
    store.inPlay.setPaused('dialog', dialog !== undefined);
  };
  // Keys that are meant for a dialog on its way must not play the table.
  const holdKey = (event: KeyboardEvent): void => {
    if (!awaited) return;
    event.stopPropagation();
    if (event.key === 'Escape') show();
  };
  addEventListener('keydown', holdKey, { capture: true });

  return (screen, subject) => {
    if (!screen) return show();
    awaited = screen;
    import('./dialogs.ts')
      .then(({ DIALOGS }) => DIALOGS[screen]())
      .then(
        (Dialog) =>
          awaited === screen &&
          show(subject ? (services) => <Dialog {...services} subject={subject} /> : Dialog),
        () => {
          show();
          store.notices.fail();
        },
      );
  };
}

/** Gives a module, or undefined while it is loaded at the first call. A render that asked is then redone. */
export function loader<T>(load: () => Promise<T>): (services: Services) => T | undefined {
  const loaded = signal<T>();
  let hasAsked = false;
  return ({ playback, hints, notices }) => {
    if (!hasAsked) {
      hasAsked = true;
      load().then(
        (module) => {
          loaded.value = module;
        },
        () => {
          playback.close();
          hints.dismiss();
          notices.fail();
          // After the render that this causes, so that it does not ask for ever.
          setTimeout(() => {
            hasAsked = false;
          });
        },
      );
    }
    return loaded.value;
  };
}

/** A part of the page that is loaded when it is first shown. */
export function lazy<P extends { readonly services: Services }>(
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  const get = loader(load);
  return (props) => {
    const Loaded = get(props.services);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
