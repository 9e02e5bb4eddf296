// Times the npm package beside @webgpu/glslang, in Node.
//
//     bench PACKAGE_FOLDER SHADER...          the whole benchmark
//     bench PACKAGE_FOLDER --first SIDE SHADER    the milliseconds from a new process's import to its first module
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Compiler } from "../../npm/types.js";

interface Shader {
  name: string;
  text: string;
}

/** Tells whether the shader compiled. */
type Compile = (shader: Shader) => boolean;
type Side = "ours" | "peer";

interface Peer {
  compileGLSL(text: string, stage: string, debug: boolean): Uint32Array;
}

const [script, packageFolder, ...rest] = process.argv.slice(1);
const peerStages: Record<string, string | undefined> = { ".vert": "vertex", ".frag": "fragment", ".comp": "compute" };
const turns = 15;

async function load(side: Side): Promise<Compile> {
  if (side === "peer") {
    const peer = (createRequire(join(process.cwd(), "/"))("@webgpu/glslang") as () => Peer)();
    return ({ name, text }) => {
      const stage = peerStages[extname(name)];
      try {
        return stage !== undefined && peer.compileGLSL(text, stage, false).length > 0;
      } catch {
        return false;
      }
    };
  }
  const ours = (await import(pathToFileURL(join(packageFolder, "index.js")).href)) as { createCompiler(): Promise<Compiler> };
  const compiler = await ours.createCompiler();
  return (shader) => compiler.compile(shader).success;
}

function read(name: string): Shader {
  return { name, text: readFileSync(name, "utf8") };
}

/** The sides take turns, and the turn with the median ratio counts. */
function report(title: string, milliseconds: (side: Side) => number): void {
  const times = Array.from({ length: turns }, () => ({ ours: milliseconds("ours"), peer: milliseconds("peer") }));
  const { ours, peer } = times.sort((a, b) => a.peer / a.ours - b.peer / b.ours)[turns >> 1];
  console.log(`${title}: ${ours.toFixed(1)} ms, peer ${peer.toFixed(1)} ms, ratio ${(peer / ours).toFixed(1)}`);
}

async function printFirstResultTime(side: Side, shader: Shader): Promise<void> {
  const start = performance.now();
  if (!(await load(side))(shader)) throw new Error(`${shader.name} does not compile`);
  console.log(performance.now() - start);
}

async function compare(names: string[]): Promise<void> {
  const sides = { ours: await load("ours"), peer: await load("peer") };
  // The peer has no includes.
  const shaders = names.map(read).filter((shader) => sides.ours(shader) && sides.peer(shader));
  const { name } = shaders.toSorted((a, b) => a.text.length - b.text.length)[shaders.length >> 1];
  report(`First result, of ${name}`, (side) => Number(execFileSync(process.execPath, [script, packageFolder, "--first", side, name])));
  report(`Warm, ${shaders.length} shaders`, (side) => {
    const repeats = side === "ours" ? 50 : 3;
    const start = performance.now();
    for (let repeat = 0; repeat < repeats; ++repeat) shaders.forEach(sides[side]);
    return (performance.now() - start) / repeats;
  });
}

await (rest[0] === "--first" ? printFirstResultTime(rest[1] as Side, read(rest[2])) : compare(rest));
