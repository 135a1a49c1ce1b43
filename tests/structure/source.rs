//! What each source file imports and defines. Tests are left out, since they drive the whole app.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, Pat, UseTree};

/// The enums of which a new variant must fail to compile until every match has thought of it.
const CLOSED_ENUMS: [&str; 3] = ["Route", "Address", "FactKind"];

/// A file's path in the crate, such as `["model", "tree"]`.
pub type Module = Vec<String>;

pub struct Source {
    pub files: BTreeMap<Module, File>,
}

#[derive(Default)]
pub struct File {
    pub imports: BTreeSet<Module>,
    pub types: Vec<String>,
    pub has_wildcard_arm: bool,
    pub uses_web_sys: bool,
}

impl Source {
    pub fn read() -> Self {
        let mut texts = Vec::new();
        read_folder(Path::new("src"), "", &mut texts);
        Self::parse(texts.iter().map(|(name, text)| (&**name, &**text)))
    }

    pub fn parse<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |name: &str| name.split('/').map(str::to_owned).collect::<Module>();
        let texts: BTreeMap<_, _> = texts.into_iter().map(|(name, text)| (module(name), text)).collect();
        let read = |(module, text): (&Module, &&str)| {
            let mut reader = Reader::default();
            reader.visit_file(&syn::parse_file(text).unwrap());
            let Reader { mut file, paths, .. } = reader;
            file.uses_web_sys = paths.iter().any(|path| path[0] == "web_sys");
            let home = |path: Module| {
                (1..=path.len()).rev().map(|n| path[..n].to_vec()).find(|start| texts.contains_key(start))
            };
            file.imports = paths.iter().filter_map(|path| home(from_root(path, module))).collect();
            file.imports.remove(module);
            (module.clone(), file)
        };
        Self { files: texts.iter().map(read).collect() }
    }
}

fn read_folder(folder: &Path, prefix: &str, texts: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}{}", path.file_stem().unwrap().to_str().unwrap());
        if name.ends_with("/tests") || name == "lib" || name == "main" {
            continue;
        }
        if path.is_dir() {
            read_folder(&path, &format!("{name}/"), texts);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            texts.push((name.trim_end_matches("/mod").to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
}

/// Another crate's path comes out as one within `module`, and so counts for nothing.
fn from_root(path: &[String], module: &[String]) -> Module {
    match path.first().map(String::as_str) {
        Some("crate") => path[1..].to_vec(),
        Some("super") => from_root(&path[1..], &module[..module.len() - 1]),
        Some("self") => from_root(&path[1..], module),
        _ => [module, path].concat(),
    }
}

#[derive(Default)]
struct Reader {
    file: File,
    paths: Vec<Vec<String>>,
    /// What `Self` means.
    implemented: Option<String>,
}

impl Reader {
    fn read_use(&mut self, tree: &UseTree, start: &[String]) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.read_use(&path.tree, &with(&path.ident)),
            UseTree::Name(name) => self.paths.push(with(&name.ident)),
            UseTree::Rename(rename) => self.paths.push(with(&rename.ident)),
            UseTree::Glob(_) => self.paths.push(start.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.read_use(tree, start)),
        }
    }

    /// The places in a pattern, counted within a tuple, at which it names a variant of a closed enum.
    fn closed_places(&self, pattern: &Pat) -> Vec<usize> {
        let is_closed = |part: &&Pat| {
            let mut names = Self::default();
            names.visit_pat(part);
            let owners = names.paths.iter().filter(|path| path.len() > 1).map(|path| &path[path.len() - 2]);
            owners
                .filter_map(|owner| if owner == "Self" { self.implemented.as_ref() } else { Some(owner) })
                .any(|owner| CLOSED_ENUMS.contains(&owner.as_str()))
        };
        parts(pattern)
            .iter()
            .enumerate()
            .filter(|(_, part)| is_closed(part))
            .map(|(place, _)| place)
            .collect()
    }
}

fn parts(pattern: &Pat) -> Vec<&Pat> {
    if let Pat::Tuple(tuple) = pattern { tuple.elems.iter().collect() } else { vec![pattern] }
}

fn matches_anything(pattern: &Pat) -> bool {
    let is_binding = |name: &syn::PatIdent| name.subpat.is_none() && name.ident != "None";
    matches!(pattern, Pat::Wild(_)) || matches!(pattern, Pat::Ident(name) if is_binding(name))
}

impl Visit<'_> for Reader {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => return,
            Item::Use(import) => self.read_use(&import.tree, &[]),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. })
            | Item::Type(syn::ItemType { ident, .. }) => self.file.types.push(ident.to_string()),
            Item::Fn(function) if function.attrs.iter().any(|mark| mark.path().is_ident("component")) => {
                self.file.types.push(function.sig.ident.to_string());
            }
            Item::Impl(block) => {
                let syn::Type::Path(name) = &*block.self_ty else { return visit::visit_item(self, item) };
                self.implemented = name.path.get_ident().map(ToString::to_string);
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// A macro's body is not parsed, so its paths are picked out of the text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        let paths = words.filter(|word| word.contains("::") && !call.path.is_ident("macro_rules"));
        self.paths.extend(paths.map(|path| path.split("::").map(str::to_owned).collect()));
    }

    fn visit_expr_match(&mut self, choice: &syn::ExprMatch) {
        let places: Vec<_> = choice.arms.iter().flat_map(|arm| self.closed_places(&arm.pat)).collect();
        let is_wildcard = |arm: &syn::Arm| {
            let parts = parts(&arm.pat);
            arm.guard.is_none()
                && places.iter().any(|&place| matches_anything(parts.get(place).unwrap_or(&parts[0])))
        };
        self.file.has_wildcard_arm |= choice.arms.iter().any(is_wildcard);
        visit::visit_expr_match(self, choice);
    }
}
