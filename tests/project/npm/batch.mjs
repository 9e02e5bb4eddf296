// Does with the npm package what `mspglslc --batch jobs` does, for the few flags that the tests pass.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createCompiler } from "mspglsl";

const has = (flag) => process.argv.includes(flag);
const options = {
  environment: "vulkan1.3",
  autoMapLocations: has("-fauto-map-locations"),
  autoBindUniforms: has("-fauto-bind-uniforms"),
  optimization: has("-O") ? "speed" : "none",
  debugInfo: has("-gVS") ? "symbols_and_source" : "names",
  includer({ name, includingFile, angled }) {
    const path = join(dirname(includingFile), name);
    return !angled && existsSync(path) ? { name: path, text: readFileSync(path) } : null;
  },
};

const compiler = await createCompiler();
for (const job of readFileSync("jobs", "utf8").trim().split("\n")) {
  const [name, , output] = job.split(" ");
  const { success, spirv } = compiler.compile({ name, text: readFileSync(name) }, options);
  if (success) writeFileSync(output, spirv);
}
