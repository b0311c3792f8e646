import type { ReactElement } from 'react';
import { Pager, pageOf, usePaging } from '../../workbench/parts/Pager.tsx';
import type { SetAside } from '../grading/collect.ts';

const PAGE = 50;
const reasons = { unusable: 'Unusable', duplicate: 'Duplicate', replaced: 'Replaced' };

export function SetAsideList({ files }: { files: SetAside[] }): ReactElement {
  const paging = usePaging(files.length, PAGE);
  if (files.length === 0) return <p className="muted">No file was set aside.</p>;
  const unusableFirst = files.toSorted(
    (a, b) => Number(b.reason === 'unusable') - Number(a.reason === 'unusable'),
  );
  return (
    <>
      <ul className="plain class-rows" aria-label="Files set aside">
        {pageOf(unusableFirst, paging).map(({ file, reason, cause }, index) => (
          <li key={index}>
            <span className="class-lines">
              <span className="mono small">{file}</span>{' '}
              <span className="muted small class-hint">{cause}</span>
            </span>
            <span className={reason === 'unusable' ? 'badge bad' : 'badge'}>{reasons[reason]}</span>
          </li>
        ))}
      </ul>
      <Pager paging={paging} noun="files" />
    </>
  );
}
