//! Holds the shape that `docs/architecture.md` describes, by reading the source.

mod source;

use std::collections::BTreeMap;
use std::path::Path;

use source::{Module, Source};

/// A folder may import those after it, and none before. The model's own files lie below its four rooms.
const LAYERS: [&str; 15] = [
    "server",
    "app",
    "screens",
    "components",
    "platform",
    "storage",
    "worker",
    "coach",
    "machine",
    "model/training",
    "model/people",
    "model/record",
    "model/game",
    "model",
    "text",
];
const MAX_FILES_IN_A_FOLDER: usize = 22;
const ENTRY_POINTS: [&str; 2] = ["page_entry", "worker_entry"];

/// Each pair of a file and one that it imports.
fn imports(source: &Source) -> impl Iterator<Item = (&Module, &Module)> {
    source.files.iter().flat_map(|(module, file)| file.imports.iter().map(move |to| (module, to)))
}

fn layer(module: &Module) -> usize {
    let path = if ENTRY_POINTS.contains(&&*module[0]) { "server".into() } else { module.join("/") };
    LAYERS
        .iter()
        .position(|layer| Path::new(&path).starts_with(layer))
        .unwrap_or_else(|| panic!("{path} is in no layer"))
}

fn upward_imports(source: &Source) -> Vec<(&Module, &Module)> {
    imports(source).filter(|(from, to)| layer(to) < layer(from)).collect()
}

fn imports_between_screens(source: &Source) -> Vec<(&Module, &Module)> {
    let between = |(from, to): &(&Module, &Module)| from[0] == "screens" && to[0] == "screens";
    imports(source).filter(between).filter(|(from, to)| from.get(1) != to.get(1)).collect()
}

/// Takes away each file that imports nothing or that nothing imports, until only circles are left.
fn circular_imports(source: &Source) -> Vec<(&Module, &Module)> {
    let mut left: Vec<_> = imports(source).collect();
    loop {
        let all = left.clone();
        left.retain(|(from, to)| {
            all.iter().any(|next| next.0 == *to) && all.iter().any(|last| last.1 == *from)
        });
        if left.len() == all.len() {
            return left;
        }
    }
}

fn shared_type_names(source: &Source) -> BTreeMap<&str, Vec<&Module>> {
    let mut homes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (module, file) in &source.files {
        for name in &file.types {
            homes.entry(name.as_str()).or_default().push(module);
        }
    }
    homes.retain(|_, modules| modules.len() > 1);
    homes
}

fn modules_where(source: &Source, holds: impl Fn(&source::File) -> bool) -> Vec<&Module> {
    source.files.iter().filter(|(_, file)| holds(file)).map(|(module, _)| module).collect()
}

#[test]
fn imports_point_down_the_layers() {
    assert_eq!(upward_imports(&Source::read()), []);
}

#[test]
fn no_screen_imports_another() {
    assert_eq!(imports_between_screens(&Source::read()), []);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circular_imports(&Source::read()), []);
}

#[test]
fn one_name_means_one_type() {
    assert_eq!(shared_type_names(&Source::read()), BTreeMap::new());
}

#[test]
fn a_match_on_a_route_or_a_fact_names_every_case() {
    assert_eq!(modules_where(&Source::read(), |file| file.has_wildcard_arm), [] as [&Module; 0]);
}

#[test]
fn only_the_adapters_touch_web_sys() {
    let source = Source::read();
    let mut users = modules_where(&source, |file| file.uses_web_sys);
    assert!(users.iter().any(|module| module[0] == "platform"));
    // The entry point has its types in its signature.
    users.retain(|module| !["platform", "page_entry"].contains(&&*module[0]));
    assert_eq!(users, [] as [&Module; 0]);
}

#[test]
fn no_folder_is_crowded() {
    let mut counts = BTreeMap::<Module, usize>::new();
    for module in Source::read().files.into_keys() {
        *counts.entry(module[..module.len() - 1].to_vec()).or_default() += 1;
    }
    counts.retain(|_, &mut files| files > MAX_FILES_IN_A_FOLDER);
    assert_eq!(counts, BTreeMap::new());
}

#[test]
fn every_style_sheet_of_a_screen_is_in_the_page() {
    let listed = include_str!("../../src/app/style.rs");
    for folder in std::fs::read_dir("src/screens").unwrap().map(|entry| entry.unwrap().path()) {
        let sheet = format!("screens/{}/style.css", folder.file_name().unwrap().display());
        assert_eq!(folder.join("style.css").exists(), listed.contains(&sheet), "{sheet}");
    }
}

#[test]
fn each_of_these_faults_is_found() {
    let source = Source::parse([
        ("model/a", "use super::b::B; struct Same;"),
        ("model/b", "fn f() { view! { <p>{crate::model::a::A}</p> } }"),
        ("text/c", "use crate::{model::{a::A}}; enum Same {}"),
        ("screens/one/view", "fn f() -> crate::screens::two::Two {}"),
        ("screens/two", "impl Route { fn f(self) { match self { Self::Play => {} _ => {} } } }"),
        ("model/game/e", "use crate::model::record::f::F;"),
        ("model/record/f", ""),
        ("app/d", "fn f() { match pair { (Some(FactKind::Game(_)), 1) => {} (other, _) => {} } }"),
    ]);
    assert_eq!(upward_imports(&source).len(), 2);
    assert_eq!(imports_between_screens(&source).len(), 1);
    assert_eq!(circular_imports(&source).len(), 2);
    assert_eq!(shared_type_names(&source).len(), 1);
    assert_eq!(modules_where(&source, |file| file.has_wildcard_arm).len(), 2);
}
