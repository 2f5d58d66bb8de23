// Serves a folder on loopback as GitHub Pages would: under a sub-path, in gzip, cached for 600 s.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Site
 * @property {string} url
 * @property {string} folder Assign to it to deploy another build at the same address.
 * @property {string[]} requests The files asked for so far.
 * @property {string} [missing] A file to answer with 404.
 * @property {Promise<void>} [midWasm] Holds back the second half of the main module until it settles.
 * @property {() => Promise<void>} close
 */

/** Shared by every site, since a test starts one of its own. @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {string} folder @param {string} [base] @returns {Promise<Site>} */
export async function serve(folder, base = "/games/sur-cent/") {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.slice(base.length) || "index.html";
    const path = join(site.folder, name);
    site.requests.push(name);
    const file = pathname.startsWith(base) && (await readFile(path).catch(() => null));
    if (!file || name === site.missing) return response.writeHead(404).end();
    if (!compressed.has(path)) compressed.set(path, gzipSync(file));
    const headers = {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    };
    const body = compressed.get(path) ?? Buffer.alloc(0);
    response.writeHead(200, headers);
    if (!site.midWasm || !name.endsWith("_bg.wasm")) return response.end(body);
    response.write(body.subarray(0, body.length >> 1));
    await site.midWasm;
    return response.end(body.subarray(body.length >> 1));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${base}`,
    folder,
    requests: [],
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
  return site;
}
