import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../dialog.tsx';
import type { Services } from '../services.ts';
import { Asking, Imported, Working } from './import-steps.tsx';
import { Overview } from './overview.tsx';
import { Transfer } from './transfer.ts';
import './data.css';

export function DataDialog(services: Services): JSX.Element {
  const [transfer] = useState(() => new Transfer(services.store));
  useEffect(() => () => transfer.stop(), [transfer]);
  const step = transfer.step.value;
  const shared = { ...services, transfer };
  return (
    <Dialog
      title="Your data"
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
