//! wasm-bindgen's own library, behind the few arguments that Trunk passes.
//!
//! scripts/tools.sh compiles it where the makers' binary is out of reach. Their `wasm-bindgen-cli`
//! also holds a test runner, whose web server and TLS are most of its build.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.omit_default_module_path(false);
    let mut out_dir = None;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').filter(|_| argument.starts_with('-')) {
            Some(("--target", "web")) => _ = bindgen.web(true)?,
            Some(("--out-name", name)) => _ = bindgen.out_name(name),
            Some(("--out-dir", folder)) => out_dir = Some(folder.to_owned()),
            None if argument == "--no-typescript" => _ = bindgen.typescript(false),
            None if argument == "--version" => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            None if !argument.starts_with('-') => _ = bindgen.input_path(argument),
            _ => return Err(format!("{argument} needs the full wasm-bindgen-cli").into()),
        }
    }
    Ok(bindgen.generate(out_dir.ok_or("--out-dir is missing")?)?)
}
