// A pretend computer: a copy of scripts/, and a PATH of stand-ins and harmless utilities.
// Nothing on that PATH can install software or reach the network.
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const UTILITIES = "bash cat cp dirname env grep gzip mkdir rm sed sh sort tar touch";
const utilities = execFileSync("sh", ["-c", `for u in ${UTILITIES}; do command -v $u; done`], {
  encoding: "utf8",
})
  .trim()
  .split("\n");

const PLAY = `echo "played skipping [$SUR_CENT_SKIPPED] firefox=$FIREFOX headless=$MOZ_HEADLESS \
unsandboxed=$WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"`;

/** What each stand-in does, after it has logged its call. The others just succeed. */
const BEHAVIOUR = {
  id: "echo 1000",
  sudo: '"$@"',
  uname: 'if [ "$1" = -s ]; then echo "$SYSTEM"; else echo "$SYSTEM $MACHINE"; fi',
  dpkg: "exit 1",
  trunk: "echo trunk 0.21.14",
  "wasm-opt": "echo wasm-opt version 123",
  "xvfb-run": 'shift 2; "$@"',
  node: `case "$*" in
    --version) echo v22.22.0 ;;
    -p*) echo "$HOME/playwright/chrome" ;;
    *play.js) ${PLAY} ;;
    *rust-version.js) cat ;;
    esac`,
  rustc: `if [ "$1" = --version ]; then echo "rustc \${RUSTUP_TOOLCHAIN:-$(cat "$HOME/rust")} (abc)"
    else echo "$HOME/wasm"; fi`,
  rustup: `case "$1 $2" in
    "toolchain install") echo "$3-host" >"$HOME/toolchains"; cp "$SHELF/rustc" "$SHELF/cargo" "$BIN" ;;
    "toolchain list") cat "$HOME/toolchains" 2>/dev/null ;;
    "target add") mkdir "$HOME/wasm" ;;
    esac`,
  "apt-cache": `case " $PACKAGES " in
    *" $2 "*) echo "  Candidate: 1.0" ;; *) echo "  Candidate: (none)" ;; esac`,
  "apt-get": `[ "$1" = install ] || exit 0
    shift 3
    for package; do
      case " $PACKAGES " in *" $package "*) ;; *) exit 100 ;; esac
      case $package in
        webkit*) program=WebKitWebDriver ;;
        xvfb) program=xvfb-run ;;
        build-essential) program=cc ;;
        fonts-* | ca-certificates) continue ;;
        *) program=$package ;;
      esac
      cp "$SHELF/$program" "$BIN"
    done`,
  micromamba: `mkdir -p "$5/bin"
    case $8 in
      rust=*) cp "$SHELF/rustc" "$SHELF/cargo" "$SHELF/trunk" "$5/bin"; echo "\${8#*=}" >"$HOME/rust" ;;
      binaryen) cp "$SHELF/wasm-opt" "$5/bin" ;;
      *) cp "$SHELF/$8" "$5/bin" ;;
    esac`,
  brew: 'cp "$SHELF/$2" "$BIN"',
  // Serves rustup's installer, and archives laid out as their makers' are.
  curl: `file=\${4##*/}
    case $file in
      sh.rustup.rs) echo 'cp "$SHELF/rustup" "$BIN"'; exit ;;
      node-*) folder=\${file%.tar.gz}/bin programs="node npm npx" ;;
      binaryen-*) folder=binaryen-version_123/bin programs=wasm-opt ;;
      shellcheck-*) folder=\${file%.*.*.tar.gz} programs=shellcheck ;;
      *) folder=. programs=\${file%%[-_]*} ;;
    esac
    mkdir -p "$HOME/$file/$folder"
    (cd "$SHELF" && cp $programs "$HOME/$file/$folder")
    tar -czf "$6" -C "$HOME/$file" .`,
};
const PLAIN =
  `actionlint cargo cc chromium find firefox firefox-esr geckodriver google-chrome npm npx
  rustfmt shellcheck WebKitWebDriver xauth`.split(/\s+/);

const COMMON = "build-essential curl ca-certificates xvfb xauth fonts-noto-core fonts-noto-cjk";
const linux = (packages) => ({
  env: {
    SYSTEM: "Linux",
    MACHINE: "x86_64",
    PACKAGES: `${COMMON} fonts-noto-color-emoji ${packages}`,
  },
  programs: ["apt-get", "apt-cache", "dpkg", "sudo"],
});
export const DEBIAN = linux("chromium firefox-esr webkit2gtk-driver");
export const UBUNTU_24 = linux("firefox webkit2gtk-driver");
export const UBUNTU_26 = linux("firefox webkitgtk-webdriver");
export const MAC = { env: { SYSTEM: "Darwin", MACHINE: "arm64" }, programs: ["cc", "curl"] };

export class Computer {
  /** A bare system, removed when the test ends. */
  constructor(test, system) {
    this.home = fs.mkdtempSync(join(tmpdir(), "sur-cent-"));
    test.after(() => fs.rmSync(this.home, { recursive: true }));
    this.env = {
      ...system.env,
      HOME: this.home,
      PATH: this.path("bin"),
      BIN: this.path("bin"),
      SHELF: this.path("shelf"),
      SUR_CENT_APPLICATIONS: this.path("Applications"),
    };
    for (const name of [...PLAIN, ...Object.keys(BEHAVIOUR)]) {
      this.script(`shelf/${name}`, BEHAVIOUR[name]);
    }
    this.has("id", "uname", "find", "rustfmt", ...system.programs);
    for (const utility of utilities) {
      fs.symlinkSync(utility, this.path(`bin/${utility.split("/").at(-1)}`));
    }
    fs.cpSync(new URL("../../scripts", import.meta.url), this.path("project/scripts"), {
      recursive: true,
    });
    this.write("project/Cargo.toml", '[package]\nrust-version = "1.89"\n');
    this.write("project/Trunk.toml", 'trunk-version = ">=0.21.14"\n');
    this.write("project/Cargo.lock", 'name = "wasm-bindgen"\nversion = "0.2.130"\n');
  }

  path(file) {
    return join(this.home, file);
  }

  write(file, text) {
    fs.mkdirSync(dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), text, { mode: 0o755 });
    return this;
  }

  script(file, body = "") {
    return this.write(file, `#!/bin/sh\necho "\${0##*/} $*" >>"$HOME/calls"\n${body}\n`);
  }

  has(...programs) {
    for (const name of programs) fs.cpSync(this.path(`shelf/${name}`), this.path(`bin/${name}`));
    return this;
  }

  /** Rust at that version with its wasm target, Trunk and Node. */
  hasToolchain(rust = "1.95.0") {
    this.write("rust", rust).write("wasm/libcore.rlib", "");
    return this.has("cc", "curl", "rustc", "cargo", "trunk", "node", "npm", "npx");
  }

  /** Runs a line of Bash in the project. `calls` has a line for each call of a stand-in. */
  run(command, env = {}) {
    this.write("calls", "");
    const { status, stdout, stderr } = spawnSync(this.path("bin/bash"), ["-euc", command], {
      cwd: this.path("project"),
      env: { ...this.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
      encoding: "utf8",
    });
    return { status, stdout, stderr, calls: fs.readFileSync(this.path("calls"), "utf8") };
  }
}
