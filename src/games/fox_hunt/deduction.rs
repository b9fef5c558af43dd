//! The foxes that a person can be sure of from one or two counts and the cells that are ruled out.

use super::clues::{ALL_CELLS, Cells, Clues, LINES, cells_of};

pub struct Deduction {
    /// The id of its technique.
    pub name: &'static str,
    pub cell: usize,
    /// The bearings that it rests on.
    pub bearings: Vec<usize>,
}

/// The hidden foxes on one bearing's lines or, with no cell, on the whole board.
#[derive(Clone, Copy)]
struct Count {
    cell: Option<usize>,
    lines: Cells,
    hidden: usize,
}

fn single(set: Cells) -> Option<usize> {
    cells_of(set).next().filter(|_| set.is_power_of_two())
}

/// The plainest one.
pub fn deduce(clues: &Clues) -> Option<Deduction> {
    let mut counts = vec![Count { cell: None, lines: ALL_CELLS, hidden: clues.missing }];
    counts.extend(clues.bearings.iter().map(|bearing| Count {
        cell: Some(bearing.cell),
        lines: LINES[bearing.cell],
        hidden: clues.unexplained(*bearing),
    }));
    last_cell(clues, &counts).or_else(|| from_two_counts(clues.open(), &counts))
}

/// Rules out more and more, until some count has only one cell left for its foxes.
fn last_cell(clues: &Clues, counts: &[Count]) -> Option<Deduction> {
    let (mut open, mut narrowing) = (ALL_CELLS & !clues.searched(), Vec::new());
    for name in ["crossing", "zero", "used-up"] {
        for (bearing, count) in clues.bearings.iter().zip(&counts[1..]) {
            let allowed = match name {
                "crossing" if count.hidden == clues.missing => count.lines,
                "zero" if bearing.foxes == 0 => !count.lines,
                "used-up" if count.hidden == 0 => !count.lines,
                _ => continue,
            };
            narrowing.push((bearing.cell, allowed));
            open &= allowed;
        }
        for count in counts.iter().filter(|count| count.hidden > 0) {
            let Some(cell) = single(count.lines & open) else { continue };
            // Leave out the bearings that the others make needless, the hardest first.
            for index in (0..narrowing.len()).rev() {
                let dropped = narrowing.remove(index);
                let start = count.lines & !clues.searched();
                if single(narrowing.iter().fold(start, |left, it| left & it.1)).is_none() {
                    narrowing.insert(index, dropped);
                }
            }
            let bearings = narrowing.iter().map(|it| it.0).chain(count.cell).collect();
            let name = if count.hidden > 1 { "shared-cell" } else { name };
            return Some(Deduction { name, cell, bearings });
        }
    }
    None
}

fn from_two_counts(open: Cells, counts: &[Count]) -> Option<Deduction> {
    let missing = counts[0].hidden;
    let pairs = counts.iter().flat_map(|one| counts[1..].iter().map(move |other| (one, other)));
    pairs.filter(|(_, other)| other.hidden > 0).find_map(|(one, other)| {
        let both = single(one.lines & other.lines & open)
            .filter(|_| one.hidden + other.hidden > missing && one.cell != other.cell);
        let apart = single(one.lines & !other.lines & open).filter(|_| one.hidden > other.hidden);
        let name = match one.cell {
            _ if both.is_some() => "overlap",
            Some(_) => "difference",
            None => "elsewhere",
        };
        let cell = both.or(apart)?;
        Some(Deduction { name, cell, bearings: one.cell.into_iter().chain(other.cell).collect() })
    })
}
