//! gzip finds repeats only within 32 KB, so functions that are alike should stand together.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use walrus::{FunctionKind, Module, ModuleConfig};
use wasmparser::{Parser, Payload};

/// Functions are compared by their runs of this many bytes.
const RUN: usize = 5;
/// A run that more functions have says little, and would take long to count.
const MAX_HOLDERS: usize = 200;
/// A function of this many bytes halves the weight of those before it.
const HALF_LIFE: f64 = 8000.0;

/// Names each function by its index in the new order. walrus writes them by size, and wasm-opt can sort them by name.
pub fn name_by_similarity(module: &mut Module) -> Result<()> {
    let bytes = module.emit_wasm();
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(&bytes) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    // Read again, the module lists its functions in the order of `bodies`.
    *module = ModuleConfig::new().generate_producers_section(false).parse(&bytes)?;
    let own = module.funcs.iter_mut().filter(|it| matches!(it.kind, FunctionKind::Local(_)));
    for (function, place) in own.zip(places(&bodies)) {
        function.name = Some(format!("{place:06}"));
    }
    Ok(())
}

/// The new index of each body. The next is always the one most like those just before it.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<_>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for (body, its_runs) in runs.iter().enumerate() {
        for run in its_runs {
            holders.entry(run).or_default().push(body);
        }
    }
    let mut places = vec![None; bodies.len()];
    let mut weights = vec![0.0; bodies.len()];
    for place in 0..bodies.len() {
        // The addend keeps tiny bodies from always coming first.
        let share = |body: usize| weights[body] / (runs[body].len() + 20) as f64;
        let next = (0..bodies.len())
            .filter(|&body| places[body].is_none())
            .max_by(|&one, &other| share(one).total_cmp(&share(other)))
            .expect("there are as many bodies as places");
        places[next] = Some(place);
        let decay = HALF_LIFE / (HALF_LIFE + bodies[next].len() as f64);
        for weight in &mut weights {
            *weight *= decay;
        }
        for sharers in
            runs[next].iter().map(|run| &holders[run]).filter(|it| it.len() <= MAX_HOLDERS)
        {
            for &body in sharers {
                weights[body] += 1.0 / sharers.len() as f64;
            }
        }
    }
    places.into_iter().flatten().collect()
}
