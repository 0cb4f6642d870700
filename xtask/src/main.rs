//! `cargo xtask web [FILE]` builds the game for browsers, as one HTML file. Beside an
//! `index.html` it puts the files that let a browser install it.

mod licences;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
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
    let messages = compile(root, &target_dir)?;
    let bound = target_dir.join("web/bound");
    bind(&target_dir.join(TARGET).join("web/tictactoe_web.wasm"), &bound)?;
    let sources = root.join("crates/tictactoe-web");
    let page = assemble(&sources.join("page"), &bound, &licences::notices(&messages)?)?;

    let folder = file.parent().unwrap_or(root);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, &page));
    written.map_err(|reason| format!("cannot write {}: {reason}", file.display()))?;
    if file.ends_with("index.html") {
        for entry in fs::read_dir(sources.join("install"))? {
            let entry = entry?;
            fs::copy(entry.path(), folder.join(entry.file_name()))?;
        }
    }
    let [size, gzipped] = [page.len(), gzip(page.as_bytes())?.len()].map(|bytes| bytes / 1000);
    println!("Wrote {} ({size} KB, or {gzipped} KB gzipped).", file.display());
    Ok(())
}

/// Has rustup add the standard library for wasm, unless it is there.
fn add_target() -> Result {
    if ask_rustc("target-libdir")?.exists() {
        return Ok(());
    }
    match Command::new("rustup").args(["target", "add", TARGET]).status() {
        Ok(status) if status.success() => Ok(()),
        _ => {
            Err(format!("the page needs Rust's target {TARGET}, and rustup did not add it").into())
        }
    }
}

fn ask_rustc(folder: &str) -> Result<PathBuf> {
    let answer = Command::new("rustc").args(["--print", folder, "--target", TARGET]).output()?;
    Ok(String::from_utf8(answer.stdout)?.trim().into())
}

/// Returns cargo's messages, which say what it built.
fn compile(root: &Path, target_dir: &Path) -> Result<String> {
    // A panic's message holds the path of its source, which would tell of this machine.
    let usual_home = env::home_dir().map(|home| home.join(".cargo"));
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or(usual_home);
    let mut flags = vec![SIMD.to_owned()];
    for folder in [Some(root.into()), Some(ask_rustc("sysroot")?), cargo_home].iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=", folder.display()));
    }
    let output = Command::new(env!("CARGO"))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .args(["build", "--locked", "--package", "tictactoe-web", "--profile", "web"])
        .args(["--message-format", "json-render-diagnostics", "--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err("tictactoe-web did not build".into());
    }
    Ok(String::from_utf8(output.stdout)?)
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
fn assemble(sources: &Path, bound: &Path, licences: &str) -> Result<String> {
    let read = |path: PathBuf| {
        fs::read_to_string(&path).map_err(|reason| format!("{}: {reason}", path.display()))
    };
    let mut page = String::new();
    for line in read(sources.join("index.html"))?.lines() {
        let name = line.trim().strip_prefix("<!-- include ").and_then(|s| s.strip_suffix(" -->"));
        match name {
            Some("glue.js") => page += &read(bound.join("glue.js"))?,
            Some("glue_bg.wasm") => page += &as_text(&fs::read(bound.join("glue_bg.wasm"))?)?,
            Some("licences") => page += licences,
            Some(name) => page += &read(sources.join(name))?,
            None => page += line,
        }
        page.push('\n');
    }
    Ok(page)
}

/// Gzipped and in base64, so that the file is small even where nothing compresses it on its way.
fn as_text(bytes: &[u8]) -> Result<String> {
    Ok(BASE64_STANDARD.encode(gzip(bytes)?))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
