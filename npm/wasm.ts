// Loads the WebAssembly module. Emscripten's own loader would add a sixth to the time to the first result.

/** Of mspglsl/c_api.h and host.cpp. The build exports the functions that are named here. Pointers are numbers. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  mspglsl_host_includer(): number;
  malloc(size: number): number;
  free(pointer: number): void;
  mspglsl_version(): number;
  mspglsl_included_file_set(answer: number, name: number, text: number, size: number): number;
  mspglsl_options_create(): number;
  mspglsl_options_destroy(options: number): void;
  mspglsl_options_set(options: number, option: number, value: number): number;
  mspglsl_options_set_glsl_version(options: number, version: number): number;
  mspglsl_options_set_default_glsl_version(options: number, version: number): number;
  mspglsl_options_set_entry_point(options: number, name: number): number;
  mspglsl_options_add_macro(options: number, name: number, value: number): number;
  mspglsl_options_add_binding_base_in_set(options: number, resource: number, firstBinding: number, stage: number, set: number, shiftsStated: number): number;
  mspglsl_options_add_stage_set(options: number, stage: number, set: number): number;
  mspglsl_options_add_uniform_location(options: number, name: number, location: number): number;
  mspglsl_options_set_preamble(options: number, text: number): number;
  mspglsl_options_add_limit(options: number, name: number, value: number): number;
  mspglsl_options_set_uniform_block(options: number, name: number, set: number, binding: number): number;
  mspglsl_options_set_counter_block(options: number, name: number, set: number): number;
  mspglsl_options_add_block_backing(options: number, block: number, backing: number): number;
  mspglsl_options_set_includer(options: number, includer: number, userData: number): number;
  mspglsl_compiler_create(): number;
  mspglsl_compile_program(compiler: number, count: number, names: number, texts: number, sizes: number, stages: number, options: number): number;
  mspglsl_check(compiler: number, count: number, names: number, texts: number, sizes: number, stages: number, options: number): number;
  mspglsl_preprocess(compiler: number, name: number, text: number, size: number, stage: number, options: number): number;
  mspglsl_result_destroy(result: number): void;
  mspglsl_result_success(result: number): number;
  mspglsl_result_spirv(result: number): number;
  mspglsl_result_word_count(result: number): number;
  mspglsl_result_preprocessed(result: number): number;
  mspglsl_result_stage_module(result: number, index: number, wordCount: number): number;
  mspglsl_result_reflection(result: number): number;
  mspglsl_result_included_file(result: number, index: number): number;
  mspglsl_result_diagnostic(result: number, index: number): number;
  mspglsl_diagnostic_severity(diagnostic: number): number;
  mspglsl_diagnostic_file(diagnostic: number): number;
  mspglsl_diagnostic_line(diagnostic: number): number;
  mspglsl_diagnostic_column(diagnostic: number): number;
  mspglsl_diagnostic_message(diagnostic: number): number;
  mspglsl_diagnostic_note(diagnostic: number, index: number): number;
  mspglsl_diagnostic_warning_name(diagnostic: number): number;
  mspglsl_diagnostic_render(diagnostic: number, colored: number, buffer: number, size: number): number;
  mspglsl_diagnostic_is_link_error(diagnostic: number): number;
  mspglsl_value_item(listOrObject: number, index: number): number;
  mspglsl_value_count(listOrObject: number): number;
  mspglsl_value_kind(value: number): number;
  mspglsl_value_key(value: number): number;
  mspglsl_value_number(value: number): bigint;
  mspglsl_value_string(value: number): number;
}

/** A view of the memory is good until the next call into the module, which may grow it. */
export interface Wasm extends Exports {
  bytes(): Uint8Array;
  words(): Uint32Array;
  /** Up to its final zero. A null pointer gives no text. */
  textAt(pointer: number): string;
}

/** As mspglsl_includer. */
type Include = (userData: number, name: number, includingFile: number, angled: number, answer: number) => void;

declare const process: { versions?: { node?: string } } | undefined;

async function read(url: URL): Promise<BufferSource> {
  // Node cannot fetch a file. Bundlers are kept from looking for its module.
  if (url.protocol === "file:" && typeof process === "object" && process.versions?.node) {
    const name = "node:fs";
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as { readFileSync(url: URL): BufferSource };
    return files.readFileSync(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`mspglsl: cannot load ${url.href}: status ${response.status}`);
  return response.arrayBuffer();
}

export async function instantiate(include: Include): Promise<Wasm> {
  const imports = { host: { include }, env: { emscripten_notify_memory_growth: () => {} } };
  const { instance } = await WebAssembly.instantiate(await read(new URL("wasm.wasm", import.meta.url)), imports);
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const bytes = (): Uint8Array => new Uint8Array(exports.memory.buffer);
  return {
    ...exports,
    bytes,
    words: () => new Uint32Array(exports.memory.buffer),
    textAt: (pointer) => (pointer === 0 ? "" : decoder.decode(bytes().subarray(pointer, bytes().indexOf(0, pointer)))),
  };
}
