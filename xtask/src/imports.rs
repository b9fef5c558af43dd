//! Finds circles of imports between the files and folders of each crate, and rules that
//! import the view.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ItemMod, ItemUse, Token, UseTree};

const CRATE_ROOTS: [&str; 5] = [
    "src/lib.rs",
    "python/src/lib.rs",
    "web/wasm/src/lib.rs",
    "web/bindgen/src/main.rs",
    "xtask/src/main.rs",
];

/// Rust puts exported macros at the crate's root, wherever they are written.
const EXPORTED_MACROS: [&str; 3] = ["msg", "say", "texts"];

type ModulePath = Vec<String>;

/// What one file declares and names, outside its tests.
#[derive(Default)]
struct Source {
    children: Vec<String>,
    paths: Vec<ModulePath>,
}

impl Source {
    fn add_use(&mut self, mut path: ModulePath, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add_use(path.clone(), item));
            }
            UseTree::Name(name) => path.push(name.ident.to_string()),
            UseTree::Rename(name) => path.push(name.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.paths.push(path);
    }
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let list = attribute.meta.require_list();
        attribute.path().is_ident("cfg") && list.is_ok_and(|list| list.tokens.to_string() == "test")
    })
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_none() && !is_test_only(&module.attrs) {
            self.children.push(module.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        if !is_test_only(&import.attrs) {
            self.add_use(Vec::new(), &import.tree);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

fn read_modules(
    file: &Path,
    module: ModulePath,
    modules: &mut BTreeMap<ModulePath, Source>,
) -> Result<()> {
    let name = || file.display().to_string();
    let syntax = syn::parse_file(&std::fs::read_to_string(file).with_context(name)?);
    let mut source = Source::default();
    source.visit_file(&syntax.with_context(name)?);
    for child in &source.children {
        // The program's folder stands beside `src`.
        let places =
            [format!("{child}.rs"), format!("{child}/mod.rs"), format!("../{child}/mod.rs")];
        let found = places.map(|it| file.with_file_name(it)).into_iter().find(|it| it.exists());
        let found = found.with_context(|| format!("{}: no file for {child}", name()))?;
        read_modules(&found, [&module[..], std::slice::from_ref(child)].concat(), modules)?;
    }
    modules.insert(module, source);
    Ok(())
}

/// The module that `path`, written in `from`, leads to. It is `from` for another crate's path.
fn resolve(from: &[String], path: &[String], modules: &BTreeMap<ModulePath, Source>) -> ModulePath {
    let mut module = from.to_vec();
    for part in path {
        match part.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            name if modules[&module].children.contains(part) => module.push(name.into()),
            name if module.is_empty() && EXPORTED_MACROS.contains(&name) => return from.to_vec(),
            _ => break,
        }
    }
    module
}

/// Each circle, as the imports that form it. An import counts between the two entries of the
/// nearest folder that holds both its ends, so folders are checked as well as files.
fn circles(modules: &BTreeMap<ModulePath, Source>) -> Vec<String> {
    let mut imports = BTreeMap::<(String, String), BTreeSet<String>>::new();
    for (from, source) in modules {
        for path in &source.paths {
            let to = resolve(from, path, modules);
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let entry = |module: &[String]| match module.get(..=shared) {
                Some(inner) => inner.join("/"),
                None => format!("{}/mod.rs", module.join("/")),
            };
            if *from != to {
                let import = format!("{} uses {}", from.join("/"), path.join("::"));
                imports.entry((entry(from), entry(&to))).or_default().insert(import);
            }
        }
    }
    let graph: DiGraphMap<&str, ()> = imports.keys().map(|(from, to)| (&**from, &**to)).collect();
    let describe = |mut members: Vec<&str>| {
        members.sort_unstable();
        let mut text = members.join(" ↔ ");
        for ((from, to), examples) in &imports {
            if members.contains(&&**from) && members.contains(&&**to) {
                let example = examples.first().map_or("", String::as_str);
                let _ = write!(text, "\n    {from} → {to} ({}×): {example}", examples.len());
            }
        }
        text
    };
    tarjan_scc(&graph).into_iter().filter(|members| members.len() > 1).map(describe).collect()
}

fn rules_that_use_the_view(modules: &BTreeMap<ModulePath, Source>) -> Vec<String> {
    const VIEW: [&str; 5] = ["effects", "presenter", "scene", "view", "view_prelude"];
    let is_rules = |module: &[String]| module.last().is_some_and(|name| name == "rules");
    let uses_view = |source: &Source| source.paths.iter().flatten().any(|it| VIEW.contains(&&**it));
    let found = modules.iter().filter(|(module, source)| is_rules(module) && uses_view(source));
    found.map(|(module, _)| format!("{} uses the view", module.join("/"))).collect()
}

pub fn check(project: &Path) -> Result<()> {
    let mut found = Vec::new();
    for root in CRATE_ROOTS {
        let mut modules = BTreeMap::new();
        read_modules(&project.join(root), Vec::new(), &mut modules)?;
        found.extend(circles(&modules).iter().map(|circle| format!("{root}: {circle}")));
        found.extend(rules_that_use_the_view(&modules));
    }
    ensure!(found.is_empty(), "imports that point the wrong way:\n{}", found.join("\n"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_circles(files: &[(&str, &str)]) -> usize {
        let parse = |(module, code): &(&str, &str)| {
            let mut source = Source::default();
            source.visit_file(&syn::parse_file(code).unwrap());
            (module.split_terminator('/').map(String::from).collect(), source)
        };
        circles(&files.iter().map(parse).collect()).len()
    }

    #[test]
    fn two_files_that_name_each_other_are_a_circle_outside_tests() {
        let with = |code| [("", "mod a; mod b;"), ("a", "use super::b::{B, C};"), ("b", code)];
        assert_eq!(count_circles(&with("fn f() { crate::a::g() }")), 1);
        assert_eq!(count_circles(&with("#[cfg(test)] mod tests { use crate::a::A; }")), 0);
    }

    #[test]
    fn folders_form_a_circle_even_when_their_files_do_not() {
        let files = [
            ("", "mod a; mod b;"),
            ("a", "mod x; mod y;"),
            ("a/x", "use crate::b::B;"),
            ("a/y", ""),
            ("b", "use crate::a::y::Y;"),
        ];
        assert_eq!(count_circles(&files), 1);
    }
}
