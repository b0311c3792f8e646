import { close, createIndex } from 'pagefind';

export async function writeSearchIndex(): Promise<void> {
  const { index, errors } = await createIndex();
  const added = await index?.addDirectory({ path: 'dist' });
  const written = await index?.writeFiles({ outputPath: 'dist/pagefind' });
  await close();
  const problems = [...errors, ...(added?.errors ?? []), ...(written?.errors ?? [])];
  if (problems.length > 0) throw new Error(`The search index failed: ${problems.join('; ')}`);
}
