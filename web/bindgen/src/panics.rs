//! In a browser, a panic words a message that goes nowhere, and then traps. If it traps at once,
//! wasm-opt can drop the wording from every check. The checks themselves stay.

use walrus::ir::Unreachable;
use walrus::{FunctionKind, InstrLocId, Module};

/// Parts of the names of the functions in `core` and `alloc` that do nothing but panic.
const PANICS: [&str; 7] = [
    "::panicking::",
    "::expect_failed",
    "::unwrap_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::raw_vec::handle_error",
];

pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(only_panics)
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let body = local.block_mut(local.entry_block());
            body.instrs = vec![(Unreachable {}.into(), InstrLocId::default())];
        }
    }
}

fn only_panics(name: &str) -> bool {
    // What follows `<` names other types and functions.
    let path = name.split('<').next().unwrap_or(name);
    matches!(path.split(['[', ':']).next(), Some("core" | "alloc"))
        && PANICS.iter().any(|part| path.contains(part))
}
