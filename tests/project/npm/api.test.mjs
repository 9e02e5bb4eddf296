// The npm package's own layer: options, results and the includer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createCompiler } from "mspglsl";

const compiler = await createCompiler();
const source = (text, name = "a.frag") => ({ name, text: "#version 450\n" + text });
const empty = source("void main() {}");

test("an error is a result", () => {
  const { success, spirv, diagnostics } = compiler.compile(source("/* é */ void main() { nope; }"));
  assert.deepEqual([success, spirv.length], [false, 0]);
  assert.deepEqual([diagnostics[0].severity, diagnostics[0].line, diagnostics[0].column], ["error", 2, 24]);
  assert.match(diagnostics[0].rendered, /é \*\/ void main/);
});

test("a result outlives later compiles", () => {
  const { spirv } = compiler.compile(empty);
  compiler.compile(source("void main() {" + "{ int i; }".repeat(200000) + "}"));
  assert.equal(spirv[0], 0x07230203);
});

test("options reach the compiler", () => {
  const text = "uniform float loose; uniform sampler2D s; out vec4 o;\nvoid main() { int idle; o = texture(s, vec2(loose)) * SCALE * gl_MaxLights; }";
  const { reflection, spirv, diagnostics } = compiler.compile(source(text), {
    spirvVersion: "1.3", macros: { SCALE: 2 }, limits: { MaxLights: 3 }, entryPoint: "start", reflect: true,
    autoMapLocations: true, autoBindUniforms: true, relaxedRules: { uniformBlock: "Loose", uniformBinding: 9 },
    bindingBases: [{ kind: "combined_sampler", firstBinding: 4 }], stageSets: { fragment: 2 }, extraWarnings: { unusedVariable: true },
  });
  assert.equal(spirv[1], 0x10300);
  assert.equal(reflection.entry_points[0].name, "start");
  assert.deepEqual(reflection.resources.map(({ type, set, binding }) => [type.name, set, binding]), [["Loose", 2, 9], ["sampler2D", 2, 4]]);
  assert.equal(diagnostics[0].warningName, "unused-variable");
});

test("a wrong option is a TypeError, and what the build lacks is a message", () => {
  assert.throws(() => compiler.compile(empty, { optimisation: "speed" }), TypeError);
  assert.throws(() => compiler.compile(empty, { environment: "metal" }), /expected one of: vulkan1.0/);
  assert.match(compiler.compile(empty, { preprocessor: "glslang" }).diagnostics[0].message, /does not have glslang's/);
});

test("stages, headers and preprocessed text", () => {
  const stages = [empty, source("void main() {}", "a.vert")];
  assert.equal(compiler.compileProgram(stages, { modulePerStage: true }).stageModules.length, 2);
  assert.ok(compiler.check([{ name: "h.glsl", text: "float f() { return 1.0; }" }], { linkage: "library" }).success);
  assert.match(compiler.preprocess(source("X"), { macros: [{ name: "X", value: "7" }] }).preprocessed, /\n7\n/);
});

test("an includer may answer, refuse, throw and compile", () => {
  const user = source('#include "one.h"\nvoid main() { gl_FragDepth = one; }');
  const includer = () => (compiler.compile(empty).success ? "const float one = 1.0;" : null);
  assert.deepEqual(compiler.compile(user, { includer }).includedFiles, ["one.h"]);
  assert.match(compiler.compile(user, { includer: () => null }).diagnostics[0].message, /cannot find/);
  assert.throws(() => compiler.compile(user, { includer: () => assert.fail("from the includer") }), /from the includer/);
  assert.ok(compiler.compile(user, { includer }).success);
});
