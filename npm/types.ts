// The package's types. mspglsl/compiler.h has the same names, and says what each means.

export const stages = [
  "vertex", "tess_control", "tess_evaluation", "geometry", "task", "mesh", "fragment", "compute",
  "ray_generation", "intersection", "any_hit", "closest_hit", "miss", "callable",
] as const;
export const environments = ["vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4", "opengl", "plain"] as const;
export const spirvVersions = ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"] as const;
export const preprocessors = ["builtin", "glslang"] as const;
export const debugInfos = ["none", "names", "source", "symbols", "symbols_and_source"] as const;
export const warningModes = ["report", "ignore", "as_errors"] as const;
export const optimizations = ["none", "speed", "size", "keep_locals"] as const;
export const linkages = ["program", "keep_uncalled", "library"] as const;
export const resourceKinds = [
  "sampler", "texture", "image", "uniform_buffer", "storage_buffer", "combined_sampler", "acceleration_structure",
] as const;
export const backings = ["uniform_buffer", "storage_buffer", "push_constant"] as const;
export const severities = ["error", "warning", "note"] as const;

export type Stage = (typeof stages)[number];

export interface Source {
  name: string;
  /** Bytes are UTF-8. */
  text: string | Uint8Array;
  /** By default, what the name or the text says. */
  stage?: Stage;
}

export interface IncludeRequest {
  name: string;
  includingFile: string;
  angled: boolean;
}

/** Gives the file, or only its text, or nothing if there is none. What it throws is thrown by the compiler's method. */
export type Includer = (request: IncludeRequest) => { name: string; text: string | Uint8Array } | string | null | undefined;

export interface BindingBase {
  kind: (typeof resourceKinds)[number];
  firstBinding: number;
  stage?: Stage;
  set?: number;
  shiftsStated?: boolean;
}

export interface RelaxedRules {
  uniformBlock?: string;
  uniformSet?: number;
  uniformBinding?: number;
  counterBlock?: string;
  counterSet?: number;
  /** By the name of the block. */
  backings?: Record<string, (typeof backings)[number]>;
}

export interface ExtraWarnings {
  uninitialized?: boolean;
  returnType?: boolean;
  unusedVariable?: boolean;
  unreachableCode?: boolean;
}

export interface Options {
  environment?: (typeof environments)[number];
  spirvVersion?: (typeof spirvVersions)[number];
  glslVersion?: string;
  defaultGlslVersion?: string;
  /** `null` undefines a macro. */
  macros?: Record<string, string | number | null> | { name: string; value?: string | null }[];
  includer?: Includer;
  preprocessor?: (typeof preprocessors)[number];
  debugInfo?: (typeof debugInfos)[number];
  warnings?: (typeof warningModes)[number];
  extraWarnings?: ExtraWarnings;
  optimization?: (typeof optimizations)[number];
  linkage?: (typeof linkages)[number];
  entryPoint?: string;
  preamble?: string;
  relaxedRules?: RelaxedRules;
  bindingBases?: BindingBase[];
  limits?: Record<string, number>;
  defaultSet?: number;
  stageSets?: Partial<Record<Stage, number>>;
  uniformBase?: number;
  uniformLocations?: Record<string, number>;
  autoMapLocations?: boolean;
  autoBindUniforms?: boolean;
  bindingsPerKind?: boolean;
  preserveBindings?: boolean;
  invertY?: boolean;
  nanClamp?: boolean;
  hlslOffsets?: boolean;
  combineSamplers?: boolean;
  discardIsTerminate?: boolean;
  modulePerStage?: boolean;
  matchStages?: boolean;
  dropUnreadOutputs?: boolean;
  reflect?: boolean;
}

export interface Diagnostic {
  severity: (typeof severities)[number];
  file: string;
  /** Counted from 1; 0 if the message is about the whole file. */
  line: number;
  /** In bytes of UTF-8, counted from 1; 0 if unknown. */
  column: number;
  message: string;
  notes: Diagnostic[];
  isLinkError: boolean;
  warningName: string;
  /** As mspglslc shows it, with the source line. */
  rendered: string;
}

/** A number that a double cannot hold is a bigint. */
export type ReflectionValue = number | bigint | boolean | string | ReflectionValue[] | ReflectionObject;
export interface ReflectionObject {
  [key: string]: ReflectionValue;
}

/** The document that `mspglslc --reflect` writes. */
export interface Reflection {
  format_version: number;
  entry_points: ({ name: string; stage: Stage } & ReflectionObject)[];
  resources: ({ name: string; descriptor_type: string; set: number; binding: number; count: number } & ReflectionObject)[];
  push_constants: ReflectionObject[];
  specialization_constants: ReflectionObject[];
  structs: ReflectionObject[];
  shader_records: ReflectionObject[];
  loose_uniforms: ReflectionObject[];
}

export interface Result {
  success: boolean;
  /** Empty after an error. */
  spirv: Uint32Array;
  diagnostics: Diagnostic[];
  includedFiles: string[];
  /** With `reflect`. */
  reflection?: Reflection;
  /** With `modulePerStage`, in pipeline order. */
  stageModules: Uint32Array[];
  /** From `preprocess`. */
  preprocessed: string;
}

/** A fault in a shader is a result. An unknown option or value is a TypeError. */
export interface Compiler {
  readonly version: string;
  compile(source: Source, options?: Options): Result;
  compileProgram(sources: Source[], options?: Options): Result;
  check(sources: Source[], options?: Options): Result;
  preprocess(source: Source, options?: Options): Result;
}
