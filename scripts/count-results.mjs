// Prints one total from the reports that Vitest and Playwright wrote. Its argument is the number of failed steps.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const folder = '.cache/results';
let passed = 0;
let failed = 0;
for (const name of existsSync(folder) ? readdirSync(folder) : []) {
  const report = JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
  passed += report.numPassedTests ?? report.stats.expected;
  failed += report.numFailedTests ?? report.stats.unexpected;
}
// A step such as the linter can fail without a failed test.
console.log(`${passed} passed, ${Math.max(failed, Number(process.argv[2]))} failed`);
