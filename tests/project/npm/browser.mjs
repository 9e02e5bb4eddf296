// Serves the installed package to headless Chromium, and prints what the page reports.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const page = `<script type="module">
  import { createCompiler } from "/index.js";
  const { success, spirv } = (await createCompiler()).compile({ name: "a.comp", text: "#version 450\\nvoid main() {}" });
  await fetch("/report", { method: "POST", body: "<p>" + (success ? "compiled " + spirv[0].toString(16) : "failed") + "</p>" });
</script>`;

let browser;
const server = createServer((request, response) => {
  if (request.url === "/report") {
    request.on("end", () => process.kill(-browser.pid)).pipe(process.stdout);
    return response.end();
  }
  const type = { js: "text/javascript", wasm: "application/wasm" }[request.url.split(".").pop()];
  response.setHeader("Content-Type", type ?? "text/html");
  response.end(type ? readFileSync("node_modules/mspglsl" + request.url) : page);
});
server.listen(0, "127.0.0.1", () => {
  const flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--user-data-dir=profile"];
  browser = spawn("chromium", [...flags, `http://127.0.0.1:${server.address().port}/`], { detached: true, stdio: "ignore", timeout: 60000 });
  browser.on("exit", () => process.exit());
});
