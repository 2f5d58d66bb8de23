// The whole of scripts/test, on stand-ins for each system.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Computer, DEBIAN, MAC, UBUNTU_24, UBUNTU_26 } from "./computer.js";

test("a bare Debian takes its browsers from apt, and plays in both engines", (t) => {
  const { status, stdout, stderr, calls } = new Computer(t, DEBIAN).run("scripts/test", {
    CI: "1",
  });
  assert.equal(status, 0, stderr);
  assert.match(calls, /^apt-get install .* chromium$/m);
  assert.match(calls, /^apt-get install .* webkit2gtk-driver xvfb xauth$/m);
  assert.match(calls, /^xvfb-run .* tests\/engines\/play.js$/m);
  assert.match(stdout, /played skipping \[\] firefox=\S+\/firefox-esr headless= unsandboxed=\n/);
  assert.match(stdout, /Passed in WebKit and Firefox\n$/);
});

for (const [release, system, driver] of [
  ["24.04", UBUNTU_24, "webkit2gtk-driver"],
  ["26.04", UBUNTU_26, "webkitgtk-webdriver"],
]) {
  test(`a bare Ubuntu ${release} passes, and closes on why it skipped Firefox`, (t) => {
    const { status, stdout, stderr, calls } = new Computer(t, system).run("scripts/test");
    assert.equal(status, 0, stderr);
    assert.match(calls, new RegExp(`^apt-get install .* ${driver} `, "m"));
    assert.doesNotMatch(calls, /^apt-get install .*(chromium|firefox)/m);
    assert.match(calls, /^npx playwright install --no-shell --with-deps chromium$/m);
    assert.match(calls, /^curl .*node-v[\d.]+-linux-x64.tar.gz/m);
    assert.match(stdout, /played skipping \[Firefox\]/);
    assert.match(stdout, /Passed in WebKit\nSkipped Firefox: it is not installed.*\n$/);
  });
}

test("GitHub's runner keeps its browsers, and takes the pinned Rust", (t) => {
  const runner = new Computer(t, UBUNTU_24).write("rust", "1.99.0");
  runner.has("micromamba", "cc", "rustc", "rustup", "cargo", "node", "npm", "npx", "shellcheck");
  runner.has("google-chrome", "firefox", "geckodriver", "xvfb-run", "xauth");
  const { status, stdout, stderr, calls } = runner.run("scripts/test", { CI: "true" });
  assert.equal(status, 0, stderr);
  assert.match(calls, /^micromamba create .* rust=1.96.0 .* trunk=0.21.14 /m);
  assert.doesNotMatch(calls, /playwright install|firefox-esr|^curl|^rustup/m);
  assert.match(stdout, /Passed in WebKit and Firefox\n$/);
});

test("a Mac uses its applications, plays Firefox without Xvfb, and skips WebKit", (t) => {
  const mac = new Computer(t, MAC)
    .script("Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    .script("Applications/Firefox.app/Contents/MacOS/firefox")
    .script("shelf/npx", 'echo "$* with $CHROMIUM"');
  const { status, stdout, stderr, calls } = mac.run("scripts/test");
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^playwright test with .*MacOS\/Google Chrome$/m);
  assert.match(calls, /^curl .*trunk-aarch64-apple-darwin.tar.gz/m);
  assert.match(stdout, /played skipping \[WebKit\] firefox=.*Firefox.app.* headless=1/);
  assert.match(stdout, /Passed in Firefox\nSkipped WebKit: .*needs Linux.\n$/);
});

test("a Mac with Homebrew and no browser passes, and reports both skips", (t) => {
  const mac = new Computer(t, MAC).hasToolchain().has("brew");
  const { status, stdout, stderr, calls } = mac.run("scripts/test");
  assert.equal(status, 0, stderr);
  assert.match(calls, /^brew install actionlint$/m);
  assert.match(calls, /^npx playwright install --no-shell chromium$/m);
  assert.doesNotMatch(calls, /play\.js/);
  assert.match(stdout, /Skipped WebKit: .*\nSkipped Firefox: .*\n$/);
});

test("a dependency that needs a newer Rust stops the run", (t) => {
  const computer = new Computer(t, DEBIAN).hasToolchain();
  computer.script("bin/node", 'case "$1" in *rust-version.js) exit 1 ;; esac; echo v22.0.0');
  const { status, calls } = computer.run("scripts/test");
  assert.equal(status, 1);
  assert.match(calls, /^cargo metadata --locked/m);
  assert.doesNotMatch(calls, /^cargo test/m);
});
