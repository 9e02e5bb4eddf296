// Hands the options to the C API.
import { present, type Scratch } from "./scratch.js";
import * as names from "./types.js";
import type { Options, RelaxedRules, Stage } from "./types.js";

/** In the order of the MSPGLSL_OPTION_ constants. */
const numbered = [
  "environment", "spirvVersion", "preprocessor", "debugInfo", "warnings", "autoMapLocations", "autoBindUniforms",
  "invertY", "nanClamp", "uninitialized", "returnType", "unusedVariable", "unreachableCode", "reflect", "hlslOffsets",
  "combineSamplers", "modulePerStage", "relaxedRules", "defaultSet", "discardIsTerminate", "optimization",
  "preserveBindings", "includeSearch", "linkage", "uniformBase", "bindingsPerKind", "matchStages", "dropUnreadOutputs",
];

/** The words for each value of an enumeration, in the order of the C API's constants. */
const choices: Record<string, readonly string[] | undefined> = {
  environment: names.environments,
  spirvVersion: names.spirvVersions,
  preprocessor: names.preprocessors,
  debugInfo: names.debugInfos,
  warnings: names.warningModes,
  optimization: names.optimizations,
  linkage: names.linkages,
  includeSearch: [],
};

function choose(what: string, words: readonly string[], word: unknown): number {
  const index = words.indexOf(word as string);
  if (index < 0) throw new TypeError(`mspglsl: invalid ${what} '${String(word)}'; expected one of: ${words.join(" ")}`);
  return index;
}

export function stageNumber(stage: Stage | undefined): number {
  return stage === undefined ? -1 : choose("stage", names.stages, stage);
}

function setNumbered(scratch: Scratch, handle: number, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const words = choices[name];
    let number = words ? choose(name, words, value) : Number(value);
    if (name === "spirvVersion") number = 0x10000 + (number << 8);
    if (!Number.isInteger(number) || !scratch.wasm.mspglsl_options_set(handle, numbered.indexOf(name), number)) {
      throw new TypeError(`mspglsl: unknown option '${name}', or an invalid value for it`);
    }
  }
}

function setRelaxedRules(scratch: Scratch, handle: number, rules: RelaxedRules): void {
  const { wasm } = scratch;
  const uniformBlock = scratch.string(rules.uniformBlock ?? "gl_DefaultUniformBlock");
  present(wasm.mspglsl_options_set_uniform_block(handle, uniformBlock, rules.uniformSet ?? -1, rules.uniformBinding ?? -1));
  const counterBlock = scratch.string(rules.counterBlock ?? "gl_AtomicCounterBlock");
  present(wasm.mspglsl_options_set_counter_block(handle, counterBlock, rules.counterSet ?? -1));
  for (const [block, backing] of Object.entries(rules.backings ?? {})) {
    present(wasm.mspglsl_options_add_block_backing(handle, scratch.string(block), choose("backing", names.backings, backing)));
  }
}

function setMacros(scratch: Scratch, handle: number, macros: NonNullable<Options["macros"]>): void {
  const list = Array.isArray(macros) ? macros : Object.entries(macros).map(([name, value]) => ({ name, value }));
  for (const { name, value } of list) {
    const text = value === null ? 0 : scratch.string(String(value ?? ""));
    present(scratch.wasm.mspglsl_options_add_macro(handle, scratch.string(name), text));
  }
}

/** All but the includer. */
export function setOptions(scratch: Scratch, handle: number, options: Omit<Options, "includer">): void {
  const { wasm } = scratch;
  const {
    glslVersion, defaultGlslVersion, entryPoint, preamble, macros, relaxedRules, extraWarnings,
    bindingBases = [], limits = {}, stageSets = {}, uniformLocations = {}, ...plain
  } = options;
  setNumbered(scratch, handle, { ...plain, ...extraWarnings });
  if (macros) setMacros(scratch, handle, macros);
  if (relaxedRules) setRelaxedRules(scratch, handle, relaxedRules);
  if (glslVersion) present(wasm.mspglsl_options_set_glsl_version(handle, scratch.string(glslVersion)));
  if (defaultGlslVersion) present(wasm.mspglsl_options_set_default_glsl_version(handle, scratch.string(defaultGlslVersion)));
  if (entryPoint !== undefined) present(wasm.mspglsl_options_set_entry_point(handle, scratch.string(entryPoint)));
  if (preamble) present(wasm.mspglsl_options_set_preamble(handle, scratch.string(preamble)));
  for (const { kind, firstBinding, stage, set = -1, shiftsStated = false } of bindingBases) {
    const resource = choose("kind of resource", names.resourceKinds, kind);
    present(wasm.mspglsl_options_add_binding_base_in_set(handle, resource, firstBinding, stageNumber(stage), set, Number(shiftsStated)));
  }
  for (const [name, value] of Object.entries(limits)) present(wasm.mspglsl_options_add_limit(handle, scratch.string(name), value));
  for (const [stage, set] of Object.entries(stageSets)) present(wasm.mspglsl_options_add_stage_set(handle, stageNumber(stage as Stage), set));
  for (const [name, location] of Object.entries(uniformLocations)) {
    present(wasm.mspglsl_options_add_uniform_location(handle, scratch.string(name), location));
  }
}
