// Sees the packaged extension show a diagnostic and a completion in code-server, through Chromium.
// `cargo xtask editors` runs it: node browser.mjs PROGRAM EMPTY_FOLDER

import assert from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const [program, folder] = process.argv.slice(2);
const places = [`--user-data-dir=${folder}/data`, `--extensions-dir=${folder}/added`, `--config=${folder}/config.yaml`];
// Without a gallery, code-server asks no other host about its extensions.
process.env.EXTENSIONS_GALLERY = "{}";
const settings = {
  "varispv.path": program,
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "git.enabled": false,
  "telemetry.telemetryLevel": "off",
};
for (const scope of ["User", "Machine"]) {
  mkdirSync(`${folder}/data/${scope}`, { recursive: true });
  writeFileSync(`${folder}/data/${scope}/settings.json`, JSON.stringify(settings));
}
mkdirSync(`${folder}/game`);
writeFileSync(`${folder}/game/a.hlsl`, "struct Light { float power; };\nfloat f(Light light) { return fract(1.5); }\n");
execFileSync("code-server", [...places, "--install-extension", "varispv.vsix"], { stdio: "inherit" });

const flags = "--auth none --bind-addr 127.0.0.1:0 --disable-telemetry --disable-update-check --disable-workspace-trust";
const server = spawn("code-server", [...places, ...flags.split(" ")], { detached: true });
// It starts processes of its own, in its group.
process.on("exit", () => process.kill(-server.pid, "SIGKILL"));
server.stderr.pipe(process.stderr);
const browser = await puppeteer.launch({
  executablePath: execFileSync("which", ["chromium"]).toString().trim(),
  defaultViewport: { width: 1400, height: 800 },
  // Chromium's sandbox does not run as root. The page may reach nothing but the server.
  args: ["--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
try {
  let address;
  for await (const line of createInterface(server.stdout)) {
    if ((address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0])) break;
  }
  server.stdout.resume();
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(`${address}/?folder=${folder}/game`);
  await page.locator(".explorer-item").click();
  const textOf = async (selector) => (await page.waitForSelector(selector)).evaluate((each) => each.textContent);

  await page.waitForSelector(".squiggly-error");
  await page.click(".editor-instance .view-lines");
  await page.keyboard.press("F8");
  const message = await textOf(".marker-widget .message");
  assert.match(message, /undeclared identifier `fract`.*`frac`/);
  console.log(`ok: the diagnostic "${message}"`);

  await page.keyboard.press("Escape");
  await page.keyboard.type("light.", { delay: 100 });
  await page.waitForSelector(".suggest-widget .codicon-symbol-field");
  const item = await textOf(".suggest-widget .monaco-list-row");
  assert.match(item, /^power/);
  console.log(`ok: the completion "${item}"`);
} finally {
  await browser.close();
}
process.exit();
