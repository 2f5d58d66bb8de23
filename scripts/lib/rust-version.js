// Reads `cargo metadata`, and fails if a package needs a newer Rust than the project declares.
// Cargo checks only against the compiler in use, which is usually newer.
import { json } from "node:stream/consumers";

/** @typedef {{ id: string, name: string, version: string, rust_version: string | null }} Package */

/** @param {string} version such as "1.89", which means 1.89.0 */
function rank(version) {
  const [major, minor = 0, patch = 0] = version.split(".").map(Number);
  return (major * 1000 + minor) * 1000 + patch;
}

const metadata = /** @type {{ packages: Package[], resolve: { root: string } }} */ (
  await json(process.stdin)
);
const declared = metadata.packages.find(({ id }) => id === metadata.resolve.root)?.rust_version;
if (!declared) {
  console.error("error: Cargo.toml declares no rust-version");
  process.exit(1);
}

for (const { name, version, rust_version: needed } of metadata.packages) {
  if (needed && rank(needed) > rank(declared)) {
    console.error(
      `error: ${name} ${version} needs Rust ${needed}, but rust-version is ${declared}`,
    );
    process.exitCode = 1;
  }
}
