import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadReady } from '../../src/classroom/build-ready.ts';
import { loadQuestions } from '../../src/content/questions.ts';
import { succeeds } from '../run.ts';

const schema = (path) => pathToFileURL(resolve(process.env.SHARED_DIR ?? '', 'schemas', path)).href;
const scratch = mkdtempSync(join(tmpdir(), 'toolwright-exports-'));
const exported = (...args) =>
  execFileSync(process.execPath, ['build/cli/toolwright.js', 'export', ...args], { maxBuffer: 1e8 });
const xmllint = (input, ...args) =>
  spawnSync('xmllint', ['--nonet', ...args, '-'], { input, encoding: 'utf8' });
const query = (xml, path) => xmllint(xml, '--xpath', path).stdout.trim();

beforeAll(() => {
  if (!spawnSync('xmllint', ['--version']).error) return;
  const isInstalled =
    succeeds('apt-get', ['update', '-qq']) && succeeds('apt-get', ['install', '-y', '-qq', 'libxml2-utils']);
  if (!isInstalled)
    throw new Error('These checks need xmllint. Install libxml2, or libxml2-utils on Debian.');
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('a SCORM manifest is valid, even with an awkward id and the longest title', () => {
  const [both, assignment] = [join(scratch, 'both.xsd'), join(scratch, 'assignment.json')];
  writeFileSync(
    both,
    `<schema xmlns="http://www.w3.org/2001/XMLSchema">
      <import namespace="http://www.imsproject.org/xsd/imscp_rootv1p1p2" schemaLocation="${schema('scorm12/imscp_rootv1p1p2.xsd')}"/>
      <import namespace="http://www.adlnet.org/xsd/adlcp_rootv1p2" schemaLocation="${schema('scorm12/adlcp_rootv1p2.xsd')}"/>
    </schema>`,
  );
  writeFileSync(
    assignment,
    JSON.stringify({ ...loadReady()[1].assignment, id: '7-up', title: '<&"\u0007é'.repeat(40) }),
  );
  const { 'imsmanifest.xml': bytes, ...files } = unzipSync(exported('scorm', assignment, '--out', '-'));
  const manifest = strFromU8(bytes);
  expect(xmllint(manifest, '--noout', '--schema', both)).toMatchObject({ status: 0 });
  expect(xmllint(manifest.replace('scormtype', 'scormType'), '--noout', '--schema', both).status).not.toBe(0);

  // The schemas accept a dangling reference and a missing type.
  const launched =
    '//*[local-name()="resource"][@identifier=//@identifierref][@*[local-name()="scormtype"]="sco"]';
  expect(Object.keys(files)).toContain(query(manifest, `string(${launched}/@href)`));
  expect(query(manifest, 'count(//*[local-name()="file"])')).toBe(String(Object.keys(files).length));
});

test('the bank as QTI is valid against the 1.2.1 DTD', () => {
  const files = unzipSync(exported('questions', '--format', 'qti'));
  const path = query(files['imsmanifest.xml'], 'string(//*[@type="imsqti_xmlv1p2"]/*/@href)');
  // A DTD knows nothing of namespaces.
  const xml = strFromU8(files[path]).replace(/ xmlns="[^"]*"/, '');
  const validate = (text) => xmllint(text, '--noout', '--dtdvalid', schema('qti12/ims_qtiasiv1p2p1.dtd'));
  expect(validate(xml)).toMatchObject({ status: 0 });
  expect(validate(xml.replace('"Single"', '"One"')).status).not.toBe(0);
  expect(query(xml, 'count(//item)')).toBe(String(loadQuestions().length));
});

test('the bank as Moodle XML is well formed, each key adds up, and every option has feedback', () => {
  const xml = exported('questions', '--format', 'moodle');
  const sound = '//question[round(sum(answer[@fraction>0]/@fraction))=100][not(answer[feedback/text=""])]';
  expect(query(xml, `count(${sound})`)).toBe(String(loadQuestions().length));
});
