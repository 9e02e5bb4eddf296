// Copies a result of the C API into plain objects.
import type { Scratch } from "./scratch.js";
import { type Diagnostic, type Reflection, type ReflectionValue, type Result, severities } from "./types.js";
import type { Wasm } from "./wasm.js";

/** The C API ends a list with a null pointer. */
function listOf<Item>(pointerAt: (index: number) => number, read: (pointer: number) => Item): Item[] {
  const items: Item[] = [];
  for (let pointer = pointerAt(0); pointer !== 0; pointer = pointerAt(items.length)) items.push(read(pointer));
  return items;
}

function readWords(wasm: Wasm, pointer: number, count: number): Uint32Array {
  return wasm.words().slice(pointer / 4, pointer / 4 + count);
}

function readDiagnostic(scratch: Scratch, handle: number): Diagnostic {
  const { wasm } = scratch;
  const size = wasm.mspglsl_diagnostic_render(handle, 0, 0, 0) + 1;
  const rendered = scratch.allocate(size);
  wasm.mspglsl_diagnostic_render(handle, 0, rendered, size);
  return {
    severity: severities[wasm.mspglsl_diagnostic_severity(handle)],
    file: wasm.textAt(wasm.mspglsl_diagnostic_file(handle)),
    line: wasm.mspglsl_diagnostic_line(handle),
    column: wasm.mspglsl_diagnostic_column(handle),
    message: wasm.textAt(wasm.mspglsl_diagnostic_message(handle)),
    notes: listOf((index) => wasm.mspglsl_diagnostic_note(handle, index), (note) => readDiagnostic(scratch, note)),
    isLinkError: wasm.mspglsl_diagnostic_is_link_error(handle) !== 0,
    warningName: wasm.textAt(wasm.mspglsl_diagnostic_warning_name(handle)),
    rendered: wasm.textAt(rendered),
  };
}

const valueKinds = ["number", "boolean", "string", "list", "object"] as const;

function readValue(wasm: Wasm, handle: number): ReflectionValue {
  const itemAt = (index: number): number => wasm.mspglsl_value_item(handle, index);
  switch (valueKinds[wasm.mspglsl_value_kind(handle)]) {
    case "number": {
      const number = BigInt.asUintN(64, wasm.mspglsl_value_number(handle));
      return number <= Number.MAX_SAFE_INTEGER ? Number(number) : number;
    }
    case "boolean":
      return wasm.mspglsl_value_number(handle) !== 0n;
    case "string":
      return wasm.textAt(wasm.mspglsl_value_string(handle));
    case "list":
      return listOf(itemAt, (item) => readValue(wasm, item));
    case "object":
      return Object.fromEntries(listOf(itemAt, (item) => [wasm.textAt(wasm.mspglsl_value_key(item)), readValue(wasm, item)]));
  }
}

export function readResult(scratch: Scratch, handle: number): Result {
  const { wasm } = scratch;
  const count = scratch.words([0]);
  const reflection = wasm.mspglsl_result_reflection(handle);
  return {
    success: wasm.mspglsl_result_success(handle) !== 0,
    spirv: readWords(wasm, wasm.mspglsl_result_spirv(handle), wasm.mspglsl_result_word_count(handle)),
    diagnostics: listOf((index) => wasm.mspglsl_result_diagnostic(handle, index), (each) => readDiagnostic(scratch, each)),
    includedFiles: listOf((index) => wasm.mspglsl_result_included_file(handle, index), (name) => wasm.textAt(name)),
    reflection: reflection === 0 ? undefined : (readValue(wasm, reflection) as unknown as Reflection),
    stageModules: listOf(
      (index) => wasm.mspglsl_result_stage_module(handle, index, count),
      (words) => readWords(wasm, words, wasm.words()[count / 4]),
    ),
    preprocessed: wasm.textAt(wasm.mspglsl_result_preprocessed(handle)),
  };
}
