import { lazy, type ReactElement, Suspense, useMemo, useState } from 'react';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import { fromStored, toStored } from '../document/formats.ts';
import { draftKeyOf } from '../document/library.ts';
import type { Opening } from '../document/opening.ts';
import type { StarterCard } from '../document/starters.ts';
import { useDocument } from '../document/use-document.ts';
import { CrashGuard } from '../parts/CrashGuard.tsx';
import { type DialogName, Toolbar } from './Toolbar.tsx';
import { useFileDrop } from './use-file-drop.ts';
import { type FirstResults, Workbench } from './Workbench.tsx';
import './sandbox.css';

const OpenDialog = lazy(() => import('./OpenDialog.tsx'));
const ImportDialog = lazy(() => import('../import/ImportDialog.tsx'));
const ExportDialog = lazy(() => import('../export/ExportDialog.tsx'));
const ShareDialog = lazy(() => import('../export/ShareDialog.tsx'));

interface Props {
  first: Opening;
  initial: FirstResults;
  presets: StarterCard[];
}

export function Sandbox({ first, initial, presets }: Props): ReactElement {
  const open = useDocument(first);
  const { document, id } = open;
  const [dialog, setDialog] = useState<{ name: DialogName; dropped?: File[] }>();
  const stored = useMemo(() => toStored(document), [document]);
  const onClose = (): void => setDialog(undefined);
  useFileDrop((dropped) => setDialog({ name: 'import', dropped }));

  return (
    <div className="stack" data-ready={open.isReady}>
      <Toolbar open={open} onDialog={(name) => setDialog({ name })} />
      {open.problem && (
        <p className="notice warn keep-lines" role="alert">
          {open.problem}
        </p>
      )}
      {id && (
        <OtherVersions
          draftKey={draftKeyOf(id)}
          current={stored}
          onSwitch={(other) => open.edit({ imported: undefined, pinned: undefined, ...fromStored(other) })}
        />
      )}
      <CrashGuard key={open.number}>
        <Workbench open={open} initial={initial} />
      </CrashGuard>
      {dialog && (
        <CrashGuard key={dialog.name}>
          <Suspense>
            {dialog.name === 'open' && <OpenDialog open={open} presets={presets} onClose={onClose} />}
            {dialog.name === 'import' && (
              <ImportDialog open={open} dropped={dialog.dropped} onClose={onClose} />
            )}
            {dialog.name === 'export' && <ExportDialog document={document} onClose={onClose} />}
            {dialog.name === 'share' && <ShareDialog document={document} onClose={onClose} />}
          </Suspense>
        </CrashGuard>
      )}
    </div>
  );
}
