// The Rust and Trunk that the scripts accept, and the check of `rust-version`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Computer, DEBIAN } from "./computer.js";

const NEED_RUST = "source scripts/lib/tools.sh; need_rust; rustc --version; trunk --version";
const withOldTrunk = (t) =>
  new Computer(t, DEBIAN).hasToolchain().script("bin/trunk", "echo trunk 0.21.9");

test("with Rust, the target and Trunk, scripts/run installs nothing", (t) => {
  for (const rust of ["1.89.0", "1.100.0-nightly"]) {
    const computer = new Computer(t, DEBIAN).hasToolchain(rust).has("micromamba");
    const { stderr, calls } = computer.run("scripts/run --port 9000");
    assert.equal(stderr, "");
    assert.match(calls, /^trunk serve --port 9000$/m);
    assert.doesNotMatch(calls, /^(node|npm|curl|micromamba|apt-get) /m);
  }
});

test("an old Rust gets a newer one beside it, once", (t) => {
  const computer = new Computer(t, DEBIAN).hasToolchain("1.88.0").has("rustup");
  const first = computer.run(NEED_RUST);
  assert.match(first.stderr, /rustc is version 1.88.0, and this project needs 1.89 or later/);
  assert.match(first.stdout, /^rustc 1.96.0/);
  assert.doesNotMatch(first.calls, /^rustup (default|update)/m);
  const second = computer.run(NEED_RUST);
  assert.deepEqual([second.stdout, second.stderr], [first.stdout, ""]);
});

test("with micromamba, an old Rust or Trunk gives way to conda-forge's", (t) => {
  for (const computer of [new Computer(t, DEBIAN).hasToolchain("1.88.0"), withOldTrunk(t)]) {
    assert.match(computer.has("micromamba").run(NEED_RUST).stdout, /1.96.0.*\ntrunk 0.21.14/);
  }
});

test("an old Trunk gives way to the published binary, fetched once", (t) => {
  const computer = withOldTrunk(t);
  const { stdout, stderr, calls } = computer.run(NEED_RUST);
  assert.match(stderr, /trunk is version 0.21.9, and this project needs 0.21.14 or later/);
  assert.match(stdout, /trunk 0.21.14/);
  assert.doesNotMatch(calls, /^cargo install/m);
  assert.doesNotMatch(computer.run(NEED_RUST).calls, /^curl/m);
});

test("Trunk is compiled only if its binary cannot be fetched or run", (t) => {
  for (const broken of ["bin/curl", "shelf/trunk"]) {
    const computer = withOldTrunk(t).script(broken, "exit 1").script("bin/cargo", "exit 101");
    const { status, stderr, calls } = computer.run(NEED_RUST);
    assert.match(calls, /^cargo install --locked .* trunk$/m);
    assert.match(stderr, /please install Trunk 0.21.14 or later/);
    assert.equal(status, 1);
  }
});

test("the minimums come from Cargo.toml and Trunk.toml", (t) => {
  for (const [file, line, message] of [
    ["Cargo.toml", 'rust-version = "1.200"', /error: Rust .* needs 1.200 or later/],
    ["Trunk.toml", 'trunk-version = ">=0.30"', /error: Trunk .* needs 0.30 or later/],
  ]) {
    const computer = new Computer(t, DEBIAN).hasToolchain().write(`project/${file}`, `${line}\n`);
    const { status, stderr } = computer.run(NEED_RUST);
    assert.match(stderr, message);
    assert.equal(status, 1);
  }
});

function checkRustVersion(declared, ...needed) {
  const packages = [declared, ...needed].map((rust_version, index) => {
    return { id: `id${index}`, name: `crate${index}`, version: "1.0.0", rust_version };
  });
  const check = fileURLToPath(new URL("../../scripts/lib/rust-version.js", import.meta.url));
  const input = JSON.stringify({ packages: packages.reverse(), resolve: { root: "id0" } });
  return spawnSync(process.execPath, [check], { input, encoding: "utf8" });
}

test("rust-version may equal or exceed what each package needs", () => {
  assert.equal(checkRustVersion("1.89", "1.89.0", "1.89", "1.9", null).status, 0);
});

test("each package that needs more than rust-version is named", () => {
  const { status, stderr } = checkRustVersion("1.89", "1.89.1", "1.70", "1.100");
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/crate\d/g), ["crate3", "crate1"]);
  assert.match(stderr, /crate3 1.0.0 needs Rust 1.100, but rust-version is 1.89/);
});

test("rust-version must be declared", () => {
  const { status, stderr } = checkRustVersion(null, "1.70");
  assert.equal(status, 1);
  assert.match(stderr, /declares no rust-version/);
});

test("the split bundle's tools are installed at their versions, with cargo's lock", (t) => {
  const { status, calls } = new Computer(t, DEBIAN).hasToolchain().run("scripts/build");
  assert.equal(status, 0);
  assert.match(calls, /^cargo install --locked .*wasm-bindgen-cli --version 0.2.130 /m);
  assert.match(calls, /^curl .*binaryen-version_123-x86_64-linux.tar.gz/m);
});
