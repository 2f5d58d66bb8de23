// When scripts/engines skips an engine, and what follows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Computer, DEBIAN, MAC, UBUNTU_24 } from "./computer.js";

const withSnaps = (t) => {
  const ubuntu = new Computer(t, UBUNTU_24).hasToolchain();
  ubuntu.script("bin/firefox", 'exec /snap/bin/firefox "$@"');
  ubuntu.script("snap/bin/geckodriver").script("snap/bin/chromium");
  ubuntu.env.PATH += `:${ubuntu.path("snap/bin")}`;
  return ubuntu;
};

test("with CI set, a skip fails before anything is built", (t) => {
  for (const [computer, skip] of [
    [new Computer(t, MAC).hasToolchain().has("firefox"), /Skipped WebKit: .*Linux/],
    [withSnaps(t), /Skipped Firefox: it is a snap/],
  ]) {
    assert.equal(computer.run("scripts/engines").status, 0);
    const { status, stderr, calls } = computer.run("scripts/engines", { CI: "true" });
    assert.equal(status, 1);
    assert.match(stderr, skip);
    assert.match(stderr, /CI is set/);
    assert.doesNotMatch(calls, /^trunk .*build/m);
  }
});

test("with micromamba, conda-forge's Firefox and geckodriver replace the snaps", (t) => {
  const { stdout, calls } = withSnaps(t).has("micromamba").run("scripts/engines");
  assert.match(stdout, /skipping \[\] firefox=\S+sur-cent\/firefox\/bin\/firefox /);
  assert.match(calls, /^micromamba create .* geckodriver$/m);
});

test("a snap is not taken for Chromium, and CHROMIUM is taken as it is", (t) => {
  const ubuntu = withSnaps(t);
  const command = 'source scripts/lib/tools.sh; need_chromium; echo "$CHROMIUM"';
  assert.match(ubuntu.run(command).stdout, /playwright\/chrome\n$/);
  assert.equal(ubuntu.run(command, { CHROMIUM: "/mine" }).stdout, "/mine\n");
});

test("FIREFOX is used, and skipped if it does not start", (t) => {
  const ubuntu = withSnaps(t).script("good").script("broken", "exit 1");
  const play = (file) => ubuntu.run("scripts/engines", { FIREFOX: ubuntu.path(file) }).stdout;
  assert.match(play("good"), /skipping \[\] firefox=\S+\/good /);
  assert.match(play("broken"), /Skipped Firefox: \S+broken does not start/);
});

test("an install that fails is a skip, and is tried again", (t) => {
  const debian = new Computer(t, DEBIAN).hasToolchain().has("firefox");
  debian.script("bin/sudo", "exit 1").script("bin/curl", "exit 22");
  const { status, stdout } = debian.run("scripts/engines");
  assert.equal(status, 0);
  assert.match(stdout, /Skipped WebKit: .*apt-get.*\nSkipped Firefox: geckodriver/);
  assert.match(debian.has("sudo", "curl").run("scripts/engines").stdout, /in WebKit and Firefox/);
});

test("WebKit loses its sandbox only where AppArmor forbids it, and says so", (t) => {
  const ubuntu = new Computer(t, UBUNTU_24).hasToolchain();
  const restricted = ubuntu.script("bin/sysctl", "echo 1").run("scripts/engines");
  assert.match(restricted.stdout, /unsandboxed=1\n/);
  assert.match(restricted.stderr, /AppArmor/);
  assert.match(
    ubuntu.script("bin/sysctl", "echo 0").run("scripts/engines").stdout,
    /unsandboxed=\n/,
  );
});

test("a game that fails is a failure, not a skip", (t) => {
  const debian = new Computer(t, DEBIAN).hasToolchain().script("shelf/xvfb-run", "exit 3");
  const { status, stdout } = debian.run("scripts/engines");
  assert.equal(status, 3);
  assert.doesNotMatch(stdout, /Passed/);
});

test("ENGINES leaves out those that were skipped", () => {
  const module = JSON.stringify(new URL("../engines/browser.js", import.meta.url));
  const list = `import(${module}).then(({ ENGINES }) => console.log(Object.keys(ENGINES).join()))`;
  const engines = (env) => execFileSync(process.execPath, ["-e", list], { env, encoding: "utf8" });
  assert.equal(engines({}), "WebKit,Firefox\n");
  assert.equal(engines({ SUR_CENT_SKIPPED: "WebKit" }), "Firefox\n");
});
