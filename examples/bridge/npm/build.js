// npm runs this before it packs. It makes the files that are not in the repository.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const env = { ...process.env, GOOS: "wasip1", GOARCH: "wasm", CGO_ENABLED: "0" };
/** @param {string[]} args */
const go = (...args) => execFileSync("go", args, { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

// Inlining makes the module larger, so it is off (-l) but for the packages in which calls spend their time.
const inlining = ["all=-l", "runtime=", "internal/...=", "reflect=", "encoding/json="].map((flags) => `-gcflags=${flags}`);
go("build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", ...inlining, "-ldflags=-s -w", "-o", "deathsdoor.wasm", "..");

// Go's runtime and x/text, which are in the module, share one licence.
const goLicence = `${go("list", "-m", "-f", "{{.Dir}}", "golang.org/x/text")}/LICENSE`;
for (const [name, from] of Object.entries({ LICENSE: "../../../LICENSE", "LICENSE-GO": goLicence, "README.md": "../README.md" })) {
  writeFileSync(name, readFileSync(from));
}
