import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Services } from '../state/services.ts';

/** A part of the page that is loaded when it is first shown. */
export function lazy<P extends { readonly services: Services }>(
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  const loaded = signal<ComponentType<P>>();
  let hasAsked = false;
  return (props) => {
    const Loaded = loaded.value;
    if (!hasAsked) {
      hasAsked = true;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          props.services.playback.close();
          props.services.notices.fail();
          // After the render that this causes, so that it does not ask for ever.
          setTimeout(() => {
            hasAsked = false;
          });
        },
      );
    }
    return Loaded ? <Loaded {...props} /> : null;
  };
}
