import { readFileSync } from 'node:fs';
import { z } from '../../sandbox/zod.ts';
import { cached, parseContent, readContent } from './read-content.ts';

const sourceSchema = z.strictObject({ title: z.string(), url: z.url().optional() });
const basis = z.array(z.string()).min(1).describe('The statements whose sources and status this inherits.');

const statementSchema = z.strictObject({
  id: z.string(),
  title: z.string(),
  text: z.string().describe('Inline Markdown.'),
  reportedPart: z.string().optional().describe('A detail of a verified fact that is only second-hand.'),
  response: z.strictObject({ status: z.int(), message: z.string().describe('Plain text.') }).optional(),
  status: z.enum(['verified', 'reported']),
  sources: z.array(z.string()).min(1).describe('Keys of content/sources.yaml.'),
});

const differenceSchema = z.strictObject({
  id: z.string(),
  task: z.string(),
  title: z.string(),
  exam: z.string(),
  today: z.string(),
  basis,
});

const mythSchema = z.strictObject({ id: z.string(), claim: z.string(), correction: z.string(), basis });

const factFileSchema = z.strictObject({
  date: z.iso.date().describe('When these facts were last checked against their sources.'),
  statements: z.array(statementSchema).default([]),
  differences: z.array(differenceSchema).default([]),
  myths: z.array(mythSchema).default([]),
});

export type Source = z.infer<typeof sourceSchema>;

interface Evidence {
  /** What is true today, as inline Markdown. */
  text: string;
  date: string;
  status: 'verified' | 'reported';
  sources: Source[];
}

export type Statement = Omit<z.infer<typeof statementSchema>, 'sources'> & Evidence & { kind: 'statement' };
export type Difference = z.infer<typeof differenceSchema> & Evidence & { kind: 'difference' };
export type Myth = z.infer<typeof mythSchema> & Evidence & { kind: 'myth' };
export type Fact = Statement | Difference | Myth;

const loadSources = cached(() => {
  const path = 'content/sources.yaml';
  return parseContent(path, readFileSync(path, 'utf8'), z.record(z.string(), sourceSchema));
});

function sourceNamed(key: string): Source {
  const source = loadSources()[key];
  if (!source) throw new Error(`A fact names the source "${key}". Add it to content/sources.yaml.`);
  return source;
}

/** The sources of several facts, each once. */
export const sourcesOf = (facts: Pick<Fact, 'sources'>[]): Source[] => [
  ...new Map(facts.flatMap((fact) => fact.sources).map((source) => [source.title, source])).values(),
];

function inherit(ids: string[], statements: Statement[]): Pick<Evidence, 'status' | 'sources'> {
  const cited = ids.map((id) => {
    const statement = statements.find((candidate) => candidate.id === id);
    if (!statement) throw new Error(`A basis names "${id}", which is no statement in content/facts/.`);
    return statement;
  });
  const status = cited.every((fact) => fact.status === 'verified') ? 'verified' : 'reported';
  return { status, sources: sourcesOf(cited) };
}

export const loadFacts = cached((): Fact[] => {
  const files = readContent('facts/*.yaml', factFileSchema).map(({ data }) => data);
  const statements = files.flatMap(({ date, statements }) =>
    statements.map(
      (row): Statement => ({ ...row, kind: 'statement', date, sources: row.sources.map(sourceNamed) }),
    ),
  );
  const differences = files.flatMap(({ date, differences }) =>
    differences.map((row): Difference => {
      const { status, sources } = inherit(row.basis, statements);
      const withGuide = [sourceNamed('exam-guide'), ...sources];
      return { ...row, kind: 'difference', text: row.today, date, status, sources: withGuide };
    }),
  );
  const myths = files.flatMap(({ date, myths }) =>
    myths.map(
      (row): Myth => ({
        ...row,
        kind: 'myth',
        text: row.correction,
        date,
        ...inherit(row.basis, statements),
      }),
    ),
  );
  return [...statements, ...differences, ...myths];
});

export function factById(id: string): Fact {
  const fact = loadFacts().find((candidate) => candidate.id === id);
  if (!fact) throw new Error(`There is no fact "${id}" in content/facts/.`);
  return fact;
}
