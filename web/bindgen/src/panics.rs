//! In a browser, a panic formats a message that nobody sees, and then traps. If it traps at once,
//! wasm-opt can drop the formatting from every check. The checks themselves stay.

use walrus::ir::{Unreachable, Value};
use walrus::{ConstExpr, DataKind, FunctionKind, InstrLocId, Module};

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

/// Each check also has its place in the source, which only that message would show: four words
/// for the file name's address and length, the line and the column. Zeros gzip to nothing.
pub fn erase_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let bytes = data.value.clone();
        let word = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at / 4]) as usize;
        for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
            let start = word(at).wrapping_sub(base as usize);
            let name = bytes.get(start..).and_then(|rest| rest.get(..=word(at + 4)));
            let is_path =
                |name: &&[u8]| name.ends_with(b".rs\0") && !name[..name.len() - 1].contains(&0);
            if let Some(name) = name.filter(is_path) {
                data.value[start..start + name.len()].fill(0);
                data.value[at..at + 16].fill(0);
            }
        }
    }
}

fn only_panics(name: &str) -> bool {
    // What follows `<` names other types and functions.
    let path = name.split('<').next().unwrap_or(name);
    matches!(path.split(['[', ':']).next(), Some("core" | "alloc"))
        && PANICS.iter().any(|part| path.contains(part))
}
