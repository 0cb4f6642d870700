//! `cargo xtask web [FILE]` builds the game for browsers, as one HTML file.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: cargo xtask web [FILE]";
const TARGET: &str = "wasm32-unknown-unknown";
/// It speeds the search, and every browser that can run the page's scripts has it.
const SIMD: &str = "-Ctarget-feature=+simd128";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::from(2)
}

fn run() -> Result {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("there is no workspace")?;
    let target_dir = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let file = match &arguments[..] {
        [task] if task == "web" => target_dir.join("web/index.html"),
        [task, file] if task == "web" && !file.to_string_lossy().starts_with('-') => file.into(),
        _ => return Err(USAGE.into()),
    };

    add_target()?;
    let wasm = compile(&target_dir)?;
    let bound = target_dir.join("web/bound");
    bind(&wasm, &bound)?;
    let page = assemble(&root.join("crates/tictactoe-web/page"), &bound)?;

    let folder = file.parent().unwrap_or(root);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, &page));
    written.map_err(|reason| format!("cannot write {}: {reason}", file.display()))?;
    println!("Wrote {} ({} KB). Open it in a browser.", file.display(), page.len() / 1000);
    Ok(())
}

/// Has rustup add the standard library for wasm, unless it is there.
fn add_target() -> Result {
    let mut ask = Command::new("rustc");
    let answer = ask.args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if Path::new(String::from_utf8(answer.stdout)?.trim()).exists() {
        return Ok(());
    }
    match Command::new("rustup").args(["target", "add", TARGET]).status() {
        Ok(status) if status.success() => Ok(()),
        _ => {
            Err(format!("the page needs Rust's target {TARGET}, and rustup did not add it").into())
        }
    }
}

/// Returns the path of the module.
fn compile(target_dir: &Path) -> Result<PathBuf> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--package", "tictactoe-web", "--profile", "web"])
        .args(["--config", &format!("target.{TARGET}.rustflags = ['{SIMD}']")])
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .status()?;
    if !status.success() {
        return Err("tictactoe-web did not build".into());
    }
    Ok(target_dir.join(TARGET).join("web/tictactoe_web.wasm"))
}

/// Writes `glue.js`, its types, and `glue_bg.wasm`. The glue is no module, because a page that is
/// opened from a disk can start only a classic worker.
fn bind(wasm: &Path, folder: &Path) -> Result {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("glue").typescript(true).remove_name_section(true);
    bindgen.no_modules(true)?.generate(folder)?;
    Ok(())
}

/// `index.html`, with each line `<!-- include NAME -->` replaced by that file.
fn assemble(sources: &Path, bound: &Path) -> Result<String> {
    let read = |path: PathBuf| {
        fs::read_to_string(&path).map_err(|reason| format!("{}: {reason}", path.display()))
    };
    let mut page = String::new();
    for line in read(sources.join("index.html"))?.lines() {
        let name = line.trim().strip_prefix("<!-- include ").and_then(|s| s.strip_suffix(" -->"));
        match name {
            Some("glue.js") => page += &read(bound.join("glue.js"))?,
            Some("glue_bg.wasm") => page += &as_text(&fs::read(bound.join("glue_bg.wasm"))?)?,
            Some(name) => page += &read(sources.join(name))?,
            None => page += line,
        }
        page.push('\n');
    }
    Ok(page)
}

/// Gzipped and in base64, so that the file is small even where nothing compresses it on its way.
fn as_text(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}
