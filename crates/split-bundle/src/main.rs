//! Cuts the linker's output into a main module and a chunk for each feature, and writes the page
//! that Trunk then bundles them with. `scripts/build` runs it from the project's root.

mod page;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sha2::{Digest, Sha256};
use wasm_split_cli_support::{Options, transform};

/// Two levels under the root, as [`page::with_chunks`] expects.
const WORK: &str = "target/split";

/// For each chunk, the size of each file that it needs. Chunks share some.
type ChunkFiles = BTreeMap<String, BTreeMap<String, u64>>;

fn main() -> Result<(), Box<dyn Error>> {
    let linked = env::args().nth(1).ok_or("this is a step of scripts/build: run that")?;
    let work = Path::new(WORK);
    let html = fs::read_to_string("index.html")?;
    let files = work.join("files");
    let main_module = work.join("sur-cent.wasm");
    _ = fs::remove_dir_all(work);
    fs::create_dir_all(&files)?;

    let wasm = fs::read(linked)?;
    let mut options = Options::new(&wasm);
    options.output_dir = &files;
    options.main_out_path = &main_module;
    options.main_module = "./sur-cent.js";
    options.link_name = "./chunks.js";
    let split = transform(options)?;

    run(Command::new("wasm-bindgen")
        .args(["--target", "web", "--keep-lld-exports", "--no-demangle", "--no-typescript"])
        .arg("--out-dir")
        .args([&files, &main_module]))?;
    for module in split.split_modules.iter().chain([&files.join("sur-cent_bg.wasm")]) {
        run(Command::new("wasm-opt")
            .args(page::wasm_opt_flags(&html)?)
            .arg(module)
            .arg("-o")
            .arg(module))?;
    }

    let mut chunks = ChunkFiles::new();
    for (chunk, stems) in split.prefetch_map {
        for name in stems.into_iter().map(|stem| stem + ".wasm") {
            let bytes = fs::metadata(files.join(&name))?.len();
            chunks.entry(chunk.clone()).or_default().insert(name, bytes);
        }
    }
    // The splitter's file names have no hash. With one on their folder, two builds never meet.
    let folder = format!("app-{}", hash_of(&files)?);
    fs::rename(files, work.join(&folder))?;
    let page = page::with_chunks(&html, &folder, &serde_json::to_string(&chunks)?)?;
    Ok(fs::write(work.join("index.html"), page)?)
}

fn run(command: &mut Command) -> Result<(), Box<dyn Error>> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("{program}: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    // Only now: wasm-opt warns of each chunk's name section, which it drops anyway.
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    Err(format!("{program} failed: {}", output.status).into())
}

fn hash_of(folder: &Path) -> Result<String, Box<dyn Error>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<Result<_, _>>()?;
    paths.sort();
    let mut hash = Sha256::new();
    for path in paths {
        hash.update(fs::read(path)?);
    }
    Ok(format!("{:.16x}", hash.finalize()))
}
