//! Imports go one way. The compiler allows any cycle within a crate, so these tests read the source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::visit::{self, Visit};
use walkdir::WalkDir;

/// The modules of the crate from the bottom up. Each may use only those before it.
const CRATE_LAYERS: &[&str] = &[
    "job",
    "files",
    "system_fonts",
    "puzzle",
    "rng",
    "solver",
    "level",
    "generator",
    "picture",
    "music",
    "game",
    "cli",
];

/// The modules of `game` from the bottom up, as docs/architecture.md draws them.
const GAME_LAYERS: &[&str] = &[
    "i18n",
    "platform",
    "schedule",
    "clock",
    "notices",
    "search_runner",
    "store",
    "controls",
    "settings",
    "input",
    "ui",
    "catalog",
    "sharing",
    "world",
    "analysis",
    "play",
    "editor",
    "packs",
    "transfer",
    "screens",
    "window_title",
    "launch",
    "window",
];

/// A path from the root of the crate, such as `["game", "ui", "Gui"]`.
type ItemPath = Vec<String>;

/// For each module, the sibling modules that it or its children use.
type Dependencies = BTreeMap<ItemPath, BTreeSet<ItemPath>>;

/// What one source file names.
#[derive(Default)]
struct SourceFile {
    /// Every path in its code and in its `use` lines, as written.
    paths: Vec<ItemPath>,
    /// The names that its `use` lines bring into scope, with their paths as written.
    imports: BTreeMap<String, ItemPath>,
}

impl SourceFile {
    fn parse(text: &str) -> Self {
        let mut file = Self::default();
        file.visit_file(&syn::parse_file(text).unwrap());
        file
    }

    fn add_use(&mut self, mut path: ItemPath, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_use(path, &step.tree);
            }
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(path.clone(), item);
                }
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.push(ident.to_string());
                self.imports.insert(ident.to_string(), path.clone());
                self.paths.push(path);
            }
            syn::UseTree::Glob(_) => self.paths.push(path),
        }
    }
}

impl Visit<'_> for SourceFile {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Inline modules are mostly tests, which may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    /// `pub(super)` is a path, but no import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The source files of a crate, by their module.
struct Sources(BTreeMap<ItemPath, SourceFile>);

impl Sources {
    /// All of `src` but its tests.
    fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(&root) {
            let path = entry.unwrap().into_path();
            let relative = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = relative.iter().map(|part| part.to_string_lossy().into_owned());
            let module: ItemPath = parts.filter(|part| part != "mod" && part != "lib").collect();
            let is_rust = path.extension().is_some_and(|extension| extension == "rs");
            if is_rust && !module.iter().any(|part| part == "tests") {
                files.insert(module, SourceFile::parse(&fs::read_to_string(&path).unwrap()));
            }
        }
        Self(files)
    }

    /// The module that defines what `path` names in the module `from`, through any re-exports.
    fn resolve(&self, from: &[String], path: &[String]) -> ItemPath {
        let mut module = from.to_vec();
        for name in path {
            let child = [module.as_slice(), std::slice::from_ref(name)].concat();
            if name == "crate" {
                module.clear();
            } else if name == "super" {
                module.pop();
            } else if self.0.contains_key(&child) {
                module = child;
            } else if name != "self" {
                return match self.0[&module].imports.get(name) {
                    // A path that begins with its own name leads to another crate.
                    Some(import) if import[0] != *name => self.resolve(&module, import),
                    _ => module,
                };
            }
        }
        module
    }

    fn dependencies(&self) -> Dependencies {
        let mut dependencies = Dependencies::new();
        for (module, file) in &self.0 {
            for path in &file.paths {
                let used = self.resolve(module, path);
                // Where the two paths part, they name siblings. A parent and its child never part.
                let parting = module.iter().zip(&used).position(|(one, other)| one != other);
                if let Some(depth) = parting {
                    let siblings = dependencies.entry(module[..=depth].to_vec()).or_default();
                    siblings.insert(used[..=depth].to_vec());
                }
            }
        }
        dependencies
    }
}

fn depends_on(dependencies: &Dependencies, from: &ItemPath, target: &ItemPath) -> bool {
    let mut seen = BTreeSet::new();
    let mut pending = vec![from];
    while let Some(module) = pending.pop() {
        for used in dependencies.get(module).into_iter().flatten() {
            if seen.insert(used) {
                pending.push(used);
            }
        }
    }
    seen.contains(target)
}

/// Each import that lies on a cycle, as "module uses other".
fn imports_on_cycles(dependencies: &Dependencies) -> Vec<String> {
    let mut found = Vec::new();
    for (module, all_used) in dependencies {
        for used in all_used {
            if depends_on(dependencies, used, module) {
                found.push(format!("{} uses {}", module.join("/"), used.join("/")));
            }
        }
    }
    found
}

#[test]
fn sibling_modules_form_no_cycle() {
    let found = imports_on_cycles(&Sources::read().dependencies());
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn no_module_uses_a_higher_layer() {
    for (module, all_used) in Sources::read().dependencies() {
        let layers = match module.as_slice() {
            [_] => CRATE_LAYERS,
            [parent, _] if parent == "game" => GAME_LAYERS,
            _ => continue,
        };
        let layer_of = |module: &ItemPath| {
            let layer = layers.iter().position(|name| name == module.last().unwrap());
            layer.unwrap_or_else(|| panic!("{module:?} is missing from the list of layers"))
        };
        for used in all_used {
            assert!(layer_of(&used) < layer_of(&module), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn a_cycle_is_found_through_a_re_export() {
    let files = [
        (vec![], "pub use b::Thing;"),
        (vec!["a".to_owned()], "use crate::{Thing, c};"),
        (vec!["b".to_owned()], "pub struct Thing; fn f() { super::a::g() }"),
        (vec!["c".to_owned()], "// use super::a;"),
    ];
    let sources = Sources(files.map(|(module, text)| (module, SourceFile::parse(text))).into());
    assert_eq!(imports_on_cycles(&sources.dependencies()), ["a uses b", "b uses a"]);
}
