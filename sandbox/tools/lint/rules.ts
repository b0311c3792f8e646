import type { Rule } from './rule.ts';
import { brokenReference } from './rules/broken-reference.ts';
import { danglingPointer } from './rules/dangling-pointer.ts';
import { dateWithoutFormat } from './rules/date-without-format.ts';
import { doEverything } from './rules/do-everything.ts';
import { duplicateName } from './rules/duplicate-name.ts';
import { freeTextEnum } from './rules/free-text-enum.ts';
import { greedyDescription } from './rules/greedy-description.ts';
import { hiddenCharacters } from './rules/hidden-characters.ts';
import { impossibleValue } from './rules/impossible-value.ts';
import { invalidDeferral } from './rules/invalid-deferral.ts';
import { invalidExample } from './rules/invalid-example.ts';
import { invalidField } from './rules/invalid-field.ts';
import { invalidName } from './rules/invalid-name.ts';
import { invalidParameterName } from './rules/invalid-parameter-name.ts';
import { invalidSchema } from './rules/invalid-schema.ts';
import { keywordRule } from './rules/keyword-rule.ts';
import { longDescription } from './rules/long-description.ts';
import { longName } from './rules/long-name.ts';
import { missingBoundary } from './rules/missing-boundary.ts';
import { missingDescription } from './rules/missing-description.ts';
import { overlappingDescriptions } from './rules/overlapping-descriptions.ts';
import { plantedInstruction } from './rules/planted-instruction.ts';
import { reasoningParameter } from './rules/reasoning-parameter.ts';
import { rootNotObject } from './rules/root-not-object.ts';
import { rootUnion } from './rules/root-union.ts';
import { rosterSize } from './rules/roster-size.ts';
import { secretParameter } from './rules/secret-parameter.ts';
import { strictLimit } from './rules/strict-limit.ts';
import { strictUnsupported } from './rules/strict-unsupported.ts';
import { thinDescription } from './rules/thin-description.ts';
import { unboundedResult } from './rules/unbounded-result.ts';
import { unconstrainedCommand } from './rules/unconstrained-command.ts';
import { unconstrainedUrl } from './rules/unconstrained-url.ts';
import { undescribedParameter } from './rules/undescribed-parameter.ts';
import { unknownRequired } from './rules/unknown-required.ts';
import { unknownToolInPrompt } from './rules/unknown-tool-in-prompt.ts';
import { untypedParameter } from './rules/untyped-parameter.ts';
import { unusablePattern } from './rules/unusable-pattern.ts';
import { vagueDescription } from './rules/vague-description.ts';
import { vagueName } from './rules/vague-name.ts';
import { vagueParameter } from './rules/vague-parameter.ts';

export const rules: Rule[] = [
  invalidField,
  invalidName,
  duplicateName,
  rootNotObject,
  rootUnion,
  invalidSchema,
  invalidParameterName,
  invalidExample,
  strictUnsupported,
  strictLimit,
  invalidDeferral,
  brokenReference,
  unusablePattern,
  longName,
  missingDescription,
  vagueDescription,
  thinDescription,
  vagueName,
  doEverything,
  longDescription,
  overlappingDescriptions,
  missingBoundary,
  danglingPointer,
  greedyDescription,
  undescribedParameter,
  vagueParameter,
  freeTextEnum,
  untypedParameter,
  unknownRequired,
  impossibleValue,
  dateWithoutFormat,
  reasoningParameter,
  unboundedResult,
  unconstrainedUrl,
  unconstrainedCommand,
  plantedInstruction,
  hiddenCharacters,
  secretParameter,
  keywordRule,
  unknownToolInPrompt,
  rosterSize,
];
