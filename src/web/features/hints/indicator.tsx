import type { JSX } from 'preact';
import type { Winnability } from '../../../coach/coach.ts';
import * as words from '../../../text/compiled/hints.ts';
import type { Fixed } from '../../../text/message.ts';
import { useCountAsAid } from '../../state/hooks.ts';
import type { Services } from '../../state/services.ts';
import { useLoaded } from '../../ui/hooks.ts';

type Standing = Winnability | 'failed' | 'checking';

const LABELS: Record<Standing, Fixed> = {
  winnable: words.winnable,
  lost: words.noLongerWinnable,
  never: words.neverWasWinnable,
  unwinnable: words.notWinnable,
  unknown: words.couldNotTell,
  unseen: words.restsOnUnknown,
  failed: words.theCoachCouldNotLoad,
  checking: words.checking,
};

/** Whether the game can still be won. */
export function Indicator(services: Services): JSX.Element {
  const { hints } = services;
  const winnability = useWinnability(services);
  useCountAsAid(services);
  return (
    <p class="indicator" data-winnability={winnability}>
      {LABELS[winnability]}
      {winnability === 'unknown' && !hints.hint.value && (
        <button type="button" onClick={() => hints.ask('winning')}>
          {words.findAWayBack}
        </button>
      )}
    </p>
  );
}

function useWinnability({ inPlay: { session }, coach }: Services): Standing {
  const last = useLoaded(async () => {
    const asked = coach.ask(session, (api, question) => api.winnability(question));
    return { session, answer: await asked.catch((): Standing => 'failed') };
  }, [session]);
  if (last?.session !== session || !last.answer) return 'checking';
  // Nobody knows what came before a position that was set up.
  return last.answer === 'never' && session.setUp ? 'unwinnable' : last.answer;
}
