// The other half of this file is ../main_wasip1.go.

/** @import { Call, Fault, Source } from "./index.d.ts" */

export class Refusal extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults.map((fault) => fault.text).join("; "));
    this.name = "Refusal";
    this.faults = faults;
  }
}

/**
 * @param {Source} [source]
 * @returns {Promise<Call>}
 */
export async function load(source = new URL("./deathsdoor.wasm", import.meta.url)) {
  const module = await compile(source);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let request = new Uint8Array();
  let reply = "";

  // Growing the memory replaces its buffer, so no view of it is kept. Addresses arrive signed.
  /** @type {(address: number, size: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (address, size) => new Uint8Array(exports.memory.buffer, address >>> 0, size);
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system(module, bytes),
    host: {
      readRequest: (/** @type {number} */ address) => bytes(address, request.length).set(request),
      writeReply: (/** @type {number} */ address, /** @type {number} */ size) => {
        reply = decoder.decode(bytes(address, size));
      },
    },
  });
  const exports = /** @type {{memory: WebAssembly.Memory, _initialize(): void, call(size: number): void}} */ (instance.exports);
  exports["_initialize"]();

  return (/** @type {unknown} */ given) => {
    request = encoder.encode(JSON.stringify(given, finite));
    exports.call(request.length);
    const result = JSON.parse(reply);
    if (result.refusal) throw new Refusal(result.refusal.faults);
    return result;
  };
}

/**
 * JSON would turn NaN into null, which the rules would take for 0.
 * @param {string} field
 * @param {unknown} value
 */
function finite(field, value) {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new Refusal([{ reason: "invalid", key: "wrong-type", field, text: `${field} cannot be ${value}` }]);
  }
  return value;
}

/** @param {Source} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(/** @type {BufferSource} */ (source));
  const response = await fetch(source);
  if (!response.ok) throw new Error(`deathsdoor: ${source} answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Returns as much of WASI as Go's runtime needs: a clock, random bytes and a place to report a crash.
 * @param {WebAssembly.Module} module
 * @param {(address: number, size: number) => Uint8Array<ArrayBuffer>} bytes
 */
function system(module, bytes) {
  const [OK, BAD_FILE] = [0, 8];
  /** @param {number} address */
  const view = (address) => new DataView(bytes(address, 0).buffer, address >>> 0);
  /** @param {number[]} addresses */
  const zero = (...addresses) => {
    for (const address of addresses) view(address).setUint32(0, 0, true);
    return OK;
  };
  let log = "";

  /** @type {Record<string, (...args: number[]) => number>} */
  const calls = {
    args_sizes_get: zero,
    environ_sizes_get: zero,
    sched_yield: () => OK,
    poll_oneoff: (_subscriptions, _events, _count, ready) => zero(ready),
    clock_time_get(_clock, _precision, time) {
      view(time).setBigUint64(0, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true);
      return OK;
    },
    random_get(address, size) {
      crypto.getRandomValues(bytes(address, size));
      return OK;
    },
    fd_write(_file, buffers, _count, written) {
      const size = view(buffers).getUint32(4, true);
      log += new TextDecoder().decode(bytes(view(buffers).getUint32(0, true), size));
      view(written).setUint32(0, size, true);
      return OK;
    },
    proc_exit() {
      throw new Error(`deathsdoor has crashed, and must be loaded again: ${log}`);
    },
  };
  return Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => BAD_FILE)]));
}
