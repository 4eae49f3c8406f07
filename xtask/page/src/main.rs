//! Builds the page: compiles `life-web` to WebAssembly, and puts it in one HTML file with its scripts.
//!
//! It is apart from `xtask`, so that the other commands do not wait for wasm-bindgen to compile.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

const MAX_PAGE_BYTES: usize = 6_000_000;

/// Each may use those before it.
const DOCUMENT_SCRIPTS: [&str; 7] = ["notice", "store", "canvas", "pointer", "keyboard", "transfer", "main"];

/// The module, and the script that lets JavaScript call it.
struct Program {
    wasm: Vec<u8>,
    bindings: String,
}

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [out, notices] = &arguments[..] else { bail!("run this as `cargo xtask web`") };
    let page = assemble(&bind(&compile()?)?, &read(notices)?)?;
    ensure!(
        page.len() <= MAX_PAGE_BYTES,
        "the page has {} bytes, over its limit of {MAX_PAGE_BYTES}",
        page.len()
    );
    Ok(life_formats::write_atomically(out, page.as_bytes())?)
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Returns the module's path.
fn compile() -> Result<PathBuf> {
    let build = "build --locked --package life-web --target wasm32-unknown-unknown --profile web";
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(root())
        .args(build.split(' '))
        .arg("--message-format=json-render-diagnostics")
        // Either would take the place of the flags in .cargo/config.toml, and so of SIMD.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "cargo {build} failed");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let files = messages.flatten().filter_map(|message| message["filenames"].as_array().cloned()).flatten();
    let module = files
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .find(|file| file.ends_with("life_web.wasm"));
    module.context("cargo has built no WebAssembly")
}

fn bind(module: &Path) -> Result<Program> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.omit_default_module_path(true).remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    Ok(Program { bindings: output.js().into(), wasm: output.wasm_mut().emit_wasm() })
}

fn assemble(program: &Program, notices: &str) -> Result<String> {
    let source = |file: &str| read(&root().join("crates/life-web/page").join(file));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&program.wasm)?;
    let document = DOCUMENT_SCRIPTS.map(|name| source(&format!("document/{name}.js")));
    let licences = format!("{}\n{notices}", read(&root().join("LICENSE"))?);
    let parts = [
        ("document", document.into_iter().collect::<Result<Vec<_>>>()?.join("\n")),
        ("worker", format!("{}\n{}", program.bindings, source("worker/worker.js")?)),
        ("licences", licences.replace('&', "&amp;").replace('<', "&lt;")),
        ("program", base64::engine::general_purpose::STANDARD.encode(gzip.finish()?)),
    ];
    parts.into_iter().try_fold(source("index.html")?, |page, (name, part)| fill(&page, name, &part))
}

fn fill(page: &str, name: &str, part: &str) -> Result<String> {
    let slot = format!("{{{{{name}}}}}");
    ensure!(page.contains(&slot), "the page has no place for its {name}");
    ensure!(!part.contains("</script") && !part.contains("<!--"), "the {name} would end its element early");
    Ok(page.replacen(&slot, part, 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_is_in_the_page_and_a_licence_is_no_markup() {
        let program = Program { wasm: Vec::new(), bindings: String::new() };
        let page = assemble(&program, "Copyright </pre> & sons").unwrap();
        assert!(page.contains("Copyright &lt;/pre> &amp; sons"));
        for entry in fs::read_dir(root().join("crates/life-web/page/document")).unwrap() {
            let file = entry.unwrap().path();
            let is_script = file.extension().is_some_and(|extension| extension == "js");
            assert_eq!(page.contains(&read(&file).unwrap()), is_script, "{}", file.display());
        }
    }
}
