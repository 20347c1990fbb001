import './data.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { switchLanguage } from '../../../state/language.ts';
import type { Services } from '../../../state/services.ts';
import { Asking, Imported, Working } from './import-steps.tsx';
import { Transfer } from './transfer.ts';

/** An export or an import, for as long as the calling screen is open. */
export function useTransfer(services: Services): Transfer {
  const [transfer] = useState(() => new Transfer(services));
  useEffect(() => () => transfer.stop(), [transfer]);
  const step = transfer.step.value;
  // The page changes to an imported language only once the player has read what was imported.
  const language = step.kind === 'imported' && step.preview.language;
  useEffect(() => () => language && void switchLanguage(language, services), [language]);
  return transfer;
}

/** Takes the place of Settings while one is under way. */
export function TransferSteps(props: Services & { transfer: Transfer }): JSX.Element {
  const { transfer } = props;
  const step = transfer.step.value;
  return (
    <>
      {step.kind === 'working' && <Working transfer={transfer} job={step.job} />}
      {step.kind === 'asking' && <Asking transfer={transfer} proposal={step} />}
      {step.kind === 'imported' && <Imported {...props} {...step} />}
    </>
  );
}
