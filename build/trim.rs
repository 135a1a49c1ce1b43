//! Takes out of the wasm and its JavaScript glue what the page never uses: long import names, and
//! the stream classes that Leptos's server functions export.

use anyhow::ensure;
use walrus::Module;

const STREAM_EXPORTS: &str = "intounderlying";
const STREAM_CLASSES: &str = "IntoUnderlying";
/// As wasm-bindgen writes an import's function in the glue.
const IMPORT_INDENT: &str = "        ";

/// Returns the glue that fits the trimmed module.
pub fn trim(module: &mut Module, glue: &str) -> anyhow::Result<String> {
    let streams: Vec<_> = module
        .exports
        .iter()
        .filter(|export| export.name.contains(STREAM_EXPORTS))
        .map(|export| export.id())
        .collect();
    streams.into_iter().for_each(|export| module.exports.delete(export));
    walrus::passes::gc::run(module);

    let mut glue = without_unused(glue, module);
    for (index, import) in module.imports.iter_mut().enumerate() {
        let (long, short) = (format!("\n{IMPORT_INDENT}{}: ", import.name), format!("i{index}"));
        ensure!(glue.contains(&long), "the glue does not define {}", import.name);
        glue = glue.replace(&long, &format!("\n{short}: "));
        import.name = short;
    }
    Ok(glue)
}

/// The glue is generated, so an item ends where the next begins at its indentation.
fn without_unused(glue: &str, module: &Module) -> String {
    let is_unused_import = |line: &str| {
        let name = line.strip_prefix(IMPORT_INDENT).and_then(|line| line.split_once(": function("));
        name.is_some_and(|(name, _)| {
            name.starts_with("__wb") && module.imports.iter().all(|import| import.name != name)
        })
    };
    let mut skipped_depth = None;
    let mut is_kept = |line: &&str| {
        let depth = line.len() - line.trim_start().len();
        let is_inside = skipped_depth.is_some_and(|skipped| {
            line.is_empty() || depth > skipped || (depth == skipped && line.trim_start().starts_with('}'))
        });
        if !is_inside {
            let is_unused = is_unused_import(line) || (depth == 0 && line.contains(STREAM_CLASSES));
            skipped_depth = is_unused.then_some(depth);
        }
        skipped_depth.is_none()
    };
    glue.lines().filter(&mut is_kept).flat_map(|line| [line, "\n"]).collect()
}
