import './data.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as words from '../../../text/compiled/data.ts';
import { switchLanguage } from '../../state/language.ts';
import type { Services } from '../../state/services.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Asking, Imported, Working } from './import-steps.tsx';
import { Overview } from './overview.tsx';
import { Transfer } from './transfer.ts';

export function DataDialog(services: Services): JSX.Element {
  const [transfer] = useState(() => new Transfer(services));
  useEffect(() => () => transfer.stop(), [transfer]);
  const step = transfer.step.value;
  // The page changes to an imported language only once the player has read what was imported.
  const language = step.kind === 'imported' && step.preview.language;
  useEffect(() => () => language && void switchLanguage(language, services), [language]);
  const shared = { ...services, transfer };
  return (
    <Dialog
      title={words.yourData}
      class="data"
      isSticky={step.kind !== 'overview'}
      onClose={() => services.open()}
    >
      {step.kind === 'overview' && <Overview {...shared} {...step} />}
      {step.kind === 'working' && <Working transfer={transfer} job={step.job} />}
      {step.kind === 'asking' && <Asking transfer={transfer} proposal={step} />}
      {step.kind === 'imported' && <Imported {...shared} {...step} />}
    </Dialog>
  );
}
