// Memory of the module that lasts for one call.
import type { Wasm } from "./wasm.js";

const encoder = new TextEncoder();

export interface Bytes {
  pointer: number;
  size: number;
}

/** The C API answers 0 when memory runs out. */
export function present(answer: number): number {
  if (answer === 0) throw new RangeError("mspglsl: out of memory");
  return answer;
}

export class Scratch {
  private readonly blocks: number[] = [];

  constructor(readonly wasm: Wasm) {}

  allocate(size: number): number {
    const pointer = present(this.wasm.malloc(size));
    this.blocks.push(pointer);
    return pointer;
  }

  /** With a final zero, which the size leaves out. */
  bytes(text: string | Uint8Array): Bytes {
    const encoded = typeof text === "string" ? encoder.encode(text) : text;
    const pointer = this.allocate(encoded.length + 1);
    this.wasm.bytes().set(encoded, pointer);
    this.wasm.bytes()[pointer + encoded.length] = 0;
    return { pointer, size: encoded.length };
  }

  string(text: string): number {
    return this.bytes(text).pointer;
  }

  words(values: number[]): number {
    const pointer = this.allocate(4 * values.length + 4);
    this.wasm.words().set(values, pointer / 4);
    return pointer;
  }

  release(): void {
    for (const pointer of this.blocks) this.wasm.free(pointer);
  }
}
