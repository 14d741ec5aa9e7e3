import type { Rule } from '../../../model/rule.js';
import { credentialLikeRule, secretRule } from '../../../safety/rules.js';
import type { ExportSubject } from '../subject.js';
import { labelMismatch, missingCode, nestedAction, numbering, unknownCode } from './actions.js';
import { argumentIndex, argumentType, intValue, noArguments, pluginLayout, strValue } from './arguments.js';
import { lostTask, performTarget } from './calls.js';
import {
  connectives,
  gotoTarget,
  missingCondition,
  missingRhs,
  operator,
  unclosedBlock,
  unmatchedBlock,
} from './flow.js';
import { duplicateId, duplicateSr, missingId, srMismatch, srNotFirst } from './ids.js';
import { appPackage, incompleteProfile, missingReference, unlistedMember } from './references.js';
import { sceneElement, sceneSr, sceneTask } from './scenes.js';
import { misplaced, plainXml, rootAttribute, suffix } from './structure.js';
import { bareVariable, bareVariableInText, severalVariables, variableName, variablePrefix } from './variables.js';
import { declaredEncoding } from './xml.js';

export const EXPORT_RULES: readonly Rule<ExportSubject>[] = [
  declaredEncoding,
  rootAttribute,
  suffix,
  plainXml,
  misplaced,
  missingId,
  srMismatch,
  duplicateId,
  duplicateSr,
  srNotFirst,
  sceneSr,
  sceneElement,
  numbering,
  missingCode,
  unknownCode,
  nestedAction,
  labelMismatch,
  argumentType,
  noArguments,
  strValue,
  intValue,
  pluginLayout,
  argumentIndex,
  variablePrefix,
  bareVariable,
  bareVariableInText,
  variableName,
  severalVariables,
  unmatchedBlock,
  unclosedBlock,
  missingCondition,
  operator,
  connectives,
  missingRhs,
  gotoTarget,
  missingReference,
  incompleteProfile,
  appPackage,
  unlistedMember,
  performTarget,
  lostTask,
  sceneTask,
  secretRule,
  credentialLikeRule,
];
