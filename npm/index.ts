// The package's entry point.
import { setOptions, stageNumber } from "./options.js";
import { readResult } from "./result.js";
import { present, Scratch } from "./scratch.js";
import type { Compiler, Includer, Options, Result, Source } from "./types.js";
import { instantiate, type Wasm } from "./wasm.js";

export type * from "./types.js";

/** One call of a compiler's method. An includer may make another within it. */
interface Call {
  scratch: Scratch;
  includer?: Includer;
  /** What the includer threw. It must not unwind through the module. */
  thrown?: { error: unknown };
}

class WasmCompiler implements Compiler {
  readonly version: string;
  private readonly handle: number;
  private readonly calls: Call[] = [];

  private constructor(private readonly wasm: Wasm) {
    this.version = wasm.textAt(wasm.mspglsl_version());
    this.handle = present(wasm.mspglsl_compiler_create());
  }

  static async create(): Promise<WasmCompiler> {
    const compiler: WasmCompiler = new WasmCompiler(await instantiate((...words) => compiler.include(...words)));
    return compiler;
  }

  compile(source: Source, options?: Options): Result {
    return this.compileProgram([source], options);
  }

  compileProgram(sources: Source[], options?: Options): Result {
    return this.run(options, (scratch, chosen) => this.wasm.mspglsl_compile_program(this.handle, ...listSources(scratch, sources), chosen));
  }

  check(sources: Source[], options?: Options): Result {
    return this.run(options, (scratch, chosen) => this.wasm.mspglsl_check(this.handle, ...listSources(scratch, sources), chosen));
  }

  preprocess(source: Source, options?: Options): Result {
    return this.run(options, (scratch, chosen) => {
      const { pointer, size } = scratch.bytes(source.text);
      return this.wasm.mspglsl_preprocess(this.handle, scratch.string(source.name), pointer, size, stageNumber(source.stage), chosen);
    });
  }

  private run({ includer, ...options }: Options = {}, goal: (scratch: Scratch, options: number) => number): Result {
    const { wasm } = this;
    const chosen = present(wasm.mspglsl_options_create());
    const call: Call = { scratch: new Scratch(wasm), includer };
    let result = 0;
    this.calls.push(call);
    try {
      setOptions(call.scratch, chosen, options);
      if (includer) present(wasm.mspglsl_options_set_includer(chosen, wasm.mspglsl_host_includer(), this.calls.length - 1));
      result = present(goal(call.scratch, chosen));
      if (call.thrown) throw call.thrown.error;
      return readResult(call.scratch, result);
    } finally {
      this.calls.pop();
      call.scratch.release();
      wasm.mspglsl_options_destroy(chosen);
      wasm.mspglsl_result_destroy(result);
    }
  }

  private include(callNumber: number, namePointer: number, includingFile: number, angled: number, answer: number): void {
    const { wasm } = this;
    const call = this.calls[callNumber];
    try {
      const name = wasm.textAt(namePointer);
      const given = call.includer?.({ name, includingFile: wasm.textAt(includingFile), angled: angled !== 0 });
      if (given === null || given === undefined) return;
      if (given instanceof Promise) throw new TypeError("mspglsl: an includer must answer at once; fetch the files first");
      const file = typeof given === "string" ? { name, text: given } : given;
      const { pointer, size } = call.scratch.bytes(file.text);
      present(wasm.mspglsl_included_file_set(answer, call.scratch.string(file.name), pointer, size));
    } catch (error) {
      call.thrown ??= { error };
    }
  }
}

/** The count and the four arrays that the C API takes. */
function listSources(scratch: Scratch, sources: Source[]): [number, number, number, number, number] {
  const texts = sources.map((source) => scratch.bytes(source.text));
  return [
    sources.length,
    scratch.words(sources.map((source) => scratch.string(source.name))),
    scratch.words(texts.map((text) => text.pointer)),
    scratch.words(texts.map((text) => text.size)),
    scratch.words(sources.map((source) => stageNumber(source.stage))),
  ];
}

/** Each compiler has a memory of its own, which the garbage collector frees with it. */
export function createCompiler(): Promise<Compiler> {
  return WasmCompiler.create();
}
