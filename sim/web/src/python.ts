import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import wasmUrl from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";

/** Python's ValueError: bad input, in words meant for the player. */
export class Refusal extends Error {}

export type Call = <Value = null>(method: string, ...details: unknown[]) => Value;

export async function fetchJson<Value>(url: string): Promise<Value> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return response.json();
}

/** Starts MicroPython, and returns a way to call the `remote` of a module in sim/lightsout_web. */
export async function startPython(
  module: string,
  sourcesUrl: string,
  print: (line: string) => void = console.error,
): Promise<Call> {
  const [python, sources] = await Promise.all([
    loadMicroPython({ url: wasmUrl, heapsize: 4 << 20, stdout: print, stderr: print }),
    fetchJson<Record<string, string>>(sourcesUrl),
  ]);
  for (const [path, text] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, text);
  }
  python.runPython(`
from lightsout_web import answer
from lightsout_web.${module} import remote
call = lambda request: answer(remote, request)`);
  const call = python.globals.get("call") as (request: string) => string;
  return (method, ...details) => {
    const reply = JSON.parse(call(JSON.stringify([method, details])));
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply.value;
  };
}
