import { rosterOf } from '../../../sandbox/agents/roster.ts';
import { agentsSetupSchema, COORDINATOR } from '../../../sandbox/agents/schema.ts';
import { blocksOf, codeSpansOf, optionsWhere, proveKeys, sameMembers } from './bank.ts';
import { sessionOn } from './builtins-session.ts';

const search = (files, tool, input) => sessionOn(files, [{ tool, input }]).steps[0];
const emptyFiles = (paths) => Object.fromEntries(paths.map((path) => [path, '']));

/** Runs an option such as "Grep for `x` within `*.ts`", and returns the paths found. */
function pathsFrom(text, files) {
  const [pattern, glob] = codeSpansOf(text);
  return text.startsWith('Glob')
    ? search(files, 'Glob', { pattern }).paths
    : search(files, 'Grep', { pattern, glob }).paths;
}

proveKeys('listing-migrations', (question) => {
  const paths = blocksOf(question)[0].trim().split('\n');
  return optionsWhere(question, ({ text }) =>
    sameMembers(pathsFrom(`Glob ${text}`, emptyFiles(paths)), paths.slice(0, -1)),
  );
});

proveKeys('story-files', (question, position) => {
  const [own, embedding, unrelated] = ['RateCard', 'Quote', 'Map'].map((name) => `ui/${name}.stories.tsx`);
  const [source, image, page] = ['ui/RateCard.tsx', 'ui/RateCard-empty.png', 'web/checkout.tsx'];
  const files = {
    ...emptyFiles([unrelated, image]),
    ...Object.fromEntries([own, embedding, source, page].map((path) => [path, '<RateCard />'])),
  };
  const wanted = [
    [own, embedding, unrelated],
    [own, embedding, source, page],
    [own, embedding],
    [own, source, image],
  ][position];
  return optionsWhere(question, ({ text }) => sameMembers(pathsFrom(text, files), wanted));
});

proveKeys('shelf-code', (question, position) => {
  const callers = {
    'circ/nightly.py': 'jobs.enqueue("overdue_notice")',
    'desk/fines.py': 'run("overdue_notice")',
  };
  const letters = {
    'sites/powys/mail/cy_overdue_notice.txt': 'Annwyl',
    'sites/kent/overdue_notice.html': 'Dear',
  };
  const files = { ...callers, ...letters, 'main.py': 'import circ' };
  const wanted = Object.keys([callers, letters][position]);
  return optionsWhere(question, ({ text }) => /^G/.test(text) && sameMembers(pathsFrom(text, files), wanted));
});

proveKeys('message-origin', (question, position) => {
  const source = { 'expiry.py': 'log(f"Permit {id} expired in zone {zone}")', 'model.py': 'class Permit:' };
  const logs = {
    'expiry.log': 'Permit 88214 expired in zone C4',
    'payments.log': 'paid ref=88214',
    'other.log': 'Permit 70001 expired in zone A1',
  };
  const [files, wanted] = [
    [source, ['expiry.py']],
    [logs, ['expiry.log', 'payments.log']],
  ][position];
  return optionsWhere(question, ({ text }) => sameMembers(pathsFrom(`Grep ${text}`, files), wanted));
});

proveKeys('who-calls-it', (question) => {
  const renames = [...blocksOf(question)[0].matchAll(/(\w+) as (\w+)/g)];
  const originOf = (name) => {
    const rename = renames.find(([, , alias]) => alias === name);
    return rename ? originOf(rename[1]) : name;
  };
  const names = ['calcSurcharge', 'fuelFee', 'levy'];
  const files = Object.fromEntries(names.map((name, index) => [`caller${index}.ts`, `${name}(load);`]));
  const wanted = Object.keys(files).filter((_, index) => originOf(names[index]) === 'calcSurcharge');
  return optionsWhere(question, ({ text }) =>
    sameMembers(search(files, 'Grep', { pattern: codeSpansOf(text).join('|') }).paths, wanted),
  );
});

proveKeys('unused-function', (question, position) => {
  const files = {
    'loans/core.py': 'def renew_item(loan):',
    'desk/caller.py': ['extend_loan(loan)', 'renew_item(loan)'][position],
  };
  return optionsWhere(
    question,
    ({ text }) => /^G/.test(text) && pathsFrom(text, files).includes('desk/caller.py'),
  );
});

proveKeys('search-surprises', (question, position) => {
  const [pattern] = codeSpansOf(question.stem);
  if (position === 0) {
    const line = `const rate = ${pattern};`;
    const files = { '.gitignore': 'dist/\n', 'dist/bundle.js': line, 'src/rate.ts': line };
    const { paths, text } = search(files, 'Grep', { pattern });
    const seen = { ignored: sameMembers(paths, ['src/rate.ts']), paths: !text.includes(line) };
    return optionsWhere(question, ({ id }) => seen[id]);
  }
  const tests = emptyFiles(Array.from({ length: 340 }, (_, index) => `src/${index}.test.ts`));
  const seen = {
    capped: search(tests, 'Glob', { pattern }).paths.length === 100,
    absent: !rosterOf(agentsSetupSchema.parse({}), COORDINATOR).visible.includes('Glob'),
  };
  return optionsWhere(question, ({ id }) => seen[id]);
});
