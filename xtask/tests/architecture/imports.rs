//! Which file of a crate uses which, with every re-export followed to where the item is defined.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMacro, ItemUse, UseTree};

/// A module's path from the crate's root.
pub(crate) type Module = Vec<String>;

#[derive(Default)]
struct File {
    /// The names that `use` brings in, and their paths as written.
    imported: BTreeMap<String, Vec<String>>,
    /// Every path that is written, in a `use` or in the code.
    mentioned: Vec<Vec<String>>,
}

pub(crate) struct Crate {
    files: BTreeMap<Module, File>,
    /// Where each macro is defined. An exported one is named from the root.
    macros: BTreeMap<String, Module>,
}

impl Crate {
    /// `source` gives the text of a module. Tests are left out.
    pub(crate) fn read(source: &dyn Fn(&Module) -> String) -> Crate {
        let mut files = BTreeMap::new();
        let mut macros = BTreeMap::new();
        let mut unread = vec![Module::new()];
        while let Some(module) = unread.pop() {
            let mut file = File::default();
            for item in &syn::parse_file(&source(&module)).unwrap().items {
                match item {
                    Item::Mod(child) if is_for_tests(&child.attrs) => {}
                    Item::Mod(child) if child.content.is_none() => {
                        unread.push([module.clone(), vec![child.ident.to_string()]].concat());
                    }
                    Item::Macro(ItemMacro { ident: Some(name), .. }) => {
                        macros.insert(name.to_string(), module.clone());
                    }
                    _ => file.visit_item(item),
                }
            }
            files.insert(module, file);
        }
        Crate { files, macros }
    }

    pub(crate) fn modules(&self) -> impl Iterator<Item = &Module> {
        self.files.keys()
    }

    /// Each file, with another that it uses.
    pub(crate) fn uses(&self) -> BTreeSet<(Module, Module)> {
        let mut uses = BTreeSet::new();
        for (user, file) in &self.files {
            let used = file.mentioned.iter().filter_map(|path| self.home_of(user, path));
            uses.extend(used.filter(|used| used != user).map(|used| (user.clone(), used)));
        }
        uses
    }

    /// The file that defines what `path` names in `module`, unless that is in another crate.
    fn home_of(&self, module: &Module, path: &[String]) -> Option<Module> {
        let mut home = module.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [home.clone(), vec![name.clone()]].concat();
            match (name.as_str(), self.files[&home].imported.get(name)) {
                ("crate", _) => home.clear(),
                ("super", _) => _ = home.pop(),
                ("self", _) => {}
                _ if self.files.contains_key(&child) => home = child,
                (_, Some(import)) if import[0] == *name => return None,
                (_, Some(import)) => return self.home_of(&home, &[import, &path[index + 1..]].concat()),
                (_, None) if index == 0 => return None,
                (_, None) => return Some(self.macros.get(name).cloned().unwrap_or(home)),
            }
        }
        Some(home)
    }

    /// What is on a circle, or between two. A folder counts as one among its siblings, so two
    /// folders may not use each other even through different files.
    pub(crate) fn circles(&self) -> BTreeSet<(Module, Module)> {
        let mut links: BTreeSet<(Module, Module)> = self.uses().into_iter().map(as_siblings).collect();
        loop {
            let (users, used): (BTreeSet<Module>, BTreeSet<Module>) = links.iter().cloned().unzip();
            let count = links.len();
            links.retain(|(from, to)| used.contains(from) && users.contains(to));
            if links.len() == count {
                return links;
            }
        }
    }
}

/// Both paths, cut just after they part. A folder's own `mod.rs` is the sibling of its files.
fn as_siblings((from, to): (Module, Module)) -> (Module, Module) {
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let cut = |module: Module| module.into_iter().chain(["mod.rs".into()]).take(shared + 1).collect();
    (cut(from), cut(to))
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    conditions.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl File {
    fn import(&mut self, mut path: Vec<String>, tree: &UseTree) {
        let (name, known_as) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.mentioned.push(path),
            UseTree::Name(leaf) => (leaf.ident.to_string(), leaf.ident.to_string()),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), leaf.rename.to_string()),
        };
        let known_as = if known_as == "self" { path.last().cloned().unwrap() } else { known_as };
        path.push(name);
        self.mentioned.push(path.clone());
        self.imported.insert(known_as, path);
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is local, or was imported.
        if path.segments.len() > 1 {
            self.mentioned.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

#[test]
fn a_circle_is_found_behind_a_re_export_and_between_folders() {
    let circles = |files: &[(&str, &str)]| {
        let source =
            |module: &Module| files.iter().find(|file| file.0 == module.join("/")).unwrap().1.to_owned();
        Crate::read(&source).circles().len()
    };
    let root = ("", "mod a; mod b; pub use a::A;");
    assert_eq!(circles(&[root, ("a", "use crate::b::B;"), ("b", "use std::a::A;")]), 0);
    assert_eq!(circles(&[root, ("a", "use crate::b::B;"), ("b", "fn f(_: crate::A) {}")]), 2);
    let folder = [("a", "mod x; mod y;"), ("a/x", "use crate::b::B;"), ("a/y", "")];
    assert_eq!(circles(&[&folder[..], &[root, ("b", "use super::a::y::Y;")]].concat()), 2);
}
