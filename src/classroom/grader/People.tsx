import type { ReactElement } from 'react';
import { Pager, pageOf, usePaging } from '../../workbench/parts/Pager.tsx';
import type { Person } from '../sheets/roster.ts';

const PAGE = 50;

export function People({ people, caption }: { people: Person[]; caption: string }): ReactElement {
  const paging = usePaging(people.length, PAGE);
  return (
    <>
      <table className="grader-people">
        <caption>{caption}</caption>
        <thead>
          <tr>
            <th scope="col">Id</th>
            <th scope="col">Name</th>
          </tr>
        </thead>
        <tbody>
          {pageOf(people, paging).map(({ id, name }, index) => (
            <tr key={index}>
              <td>{id}</td>
              <td>{name}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager paging={paging} noun="learners" />
    </>
  );
}
