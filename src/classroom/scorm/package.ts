import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { MODEL_FOLDER, modelFiles, runtimeFile, VECTORS_FILE } from '../../encoder/model.ts';
import { learnerCopy, titleOf, withheldFrom } from '../assignment/assignment.ts';
import { labPartsOf, type Materials, type Part } from '../assignment/materials.ts';
import { markup, xmlDocument } from '../exports/markup.ts';
import { LAUNCH_FILE, lessonFile, MATERIALS_FILE, PLAYER_FOLDER, PLAYER_LIST } from './layout.ts';

/** Reads a file of the built site, by its path below the base. */
export type ReadSiteFile = (path: string) => Promise<Uint8Array>;

/** True for a lab whose simulator asks the mock to read text. */
export const usesEncoder = ({ simulator, starter }: Lab): boolean =>
  simulator === 'selection' || simulator === 'request' || Boolean(starter.agents?.requests.length);

const needsEncoderFiles = ({ parts }: Materials): boolean =>
  labPartsOf(parts).some(({ lab }) => usesEncoder(lab));

/** There is no mastery score: with one, an LMS fails a learner who leaves half-way and means to come back. */
function manifestOf({ assignment }: Materials, paths: string[]): string {
  const title = titleOf(assignment);
  return xmlDocument(markup`<manifest identifier="toolwright-${assignment.id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">
<title>${title}</title>
<item identifier="assignment" identifierref="player"><title>${title}</title></item>
</organization></organizations>
<resources><resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_FILE}">
${paths.map((path) => markup`<file href="${path}"/>`)}
</resource></resources>
</manifest>`);
}

/** Leaves out what learners are not to see, and the links to a site that the package cannot count on. */
function packed(materials: Materials): Materials {
  const packedPart = (part: Part): Part => {
    if (part.kind === 'lab') return { ...part, lab: withheldFrom(part.lab, materials.assignment.shows) };
    return part.kind === 'question'
      ? { ...part, question: { ...part.question, links: [], siblings: [] } }
      : part;
  };
  return {
    ...materials,
    assignment: learnerCopy(materials.assignment),
    parts: materials.parts.map(packedPart),
  };
}

export async function scormPackage(
  materials: Materials,
  read: ReadSiteFile,
): Promise<Uint8Array<ArrayBuffer>> {
  const player: string[] = JSON.parse(
    new TextDecoder().decode(await read(`${PLAYER_FOLDER}/${PLAYER_LIST}`)),
  );
  const lessons = materials.parts.filter(({ kind }) => kind === 'lesson').map(({ id }) => lessonFile(id));
  const encoder = [modelFiles.weights.name, modelFiles.tokenizer.name, runtimeFile.name, VECTORS_FILE];
  const fromPlayer = [...player, ...lessons].map(async (path) => [
    path,
    await read(`${PLAYER_FOLDER}/${path}`),
  ]);
  const fromModel = (needsEncoderFiles(materials) ? encoder : [])
    .map((name) => `${MODEL_FOLDER}/${name}`)
    .map(async (path) => [path, [await read(path), { level: 1 }]]);
  const files: Zippable = {
    ...Object.fromEntries(await Promise.all([...fromPlayer, ...fromModel])),
    [MATERIALS_FILE]: strToU8(JSON.stringify(packed(materials))),
  };
  return zipSync({ 'imsmanifest.xml': strToU8(manifestOf(materials, Object.keys(files))), ...files });
}
