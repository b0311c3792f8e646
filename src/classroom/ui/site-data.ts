import { fetchData } from '../../components/use-data.ts';
import type { Assignment } from '../assignment/assignment.ts';
import type { Library, ReadData } from '../assignment/library.ts';

export const readSiteData: ReadData = <T>(name: string): Promise<T> =>
  fetchData<T>(name).catch(() => {
    throw new Error('The course could not be loaded. Your work is saved: check the connection, then reload.');
  });

export const fetchLibrary = (): Promise<Library> => readSiteData('classroom');

export const fetchReady = (): Promise<Assignment[]> => readSiteData('assignments');

export const queryValue = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;
