// Run by deno when a site is built, for bytecode that the page's own Python can read.

import { loadPyodide } from "pyodide";
import { unpack } from "./pyodide.ts";

const [indexURL, work] = Deno.args;
const python = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
unpack(python, await Deno.readFile(`${work}/packages`));
python.pyimport("nnkit.site.worker.bytecode").write("/compiled.zip");
await Deno.writeFile(`${work}/compiled.zip`, python.FS.readFile("/compiled.zip"));
