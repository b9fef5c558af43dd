//! Reading a typed name, in any of three languages, allowing for typos.

use std::fmt;

use super::sky::{Figure, FigureId, SKY};
use crate::engine::prelude::*;

/// A figure as moves and positions spell it: its Latin name, as in `ursa-major`.
pub struct Slug(pub FigureId);

impl fmt::Display for Slug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&SKY.figures[self.0].latin.to_lowercase().replace(' ', "-").replace('ö', "o"))
    }
}

fn letters_of(name: &str) -> String {
    let name =
        name.to_lowercase().replace('ö', "o").replace("и\u{306}", "й").replace("і\u{308}", "ї");
    name.trim_start_matches("the ")
        .chars()
        .filter(|letter| letter.is_alphabetic() && *letter != 'ʼ')
        .collect()
}

fn names_of(figure: &Figure) -> impl Iterator<Item = String> {
    let names = [figure.latin].into_iter().chain(figure.names).chain(figure.other_names.split(','));
    names.filter(|name| !name.is_empty()).map(letters_of)
}

pub fn read(text: &str) -> Result<FigureId, Message> {
    static NAMES: std::sync::LazyLock<Vec<(String, FigureId)>> = std::sync::LazyLock::new(|| {
        SKY.figures
            .iter()
            .enumerate()
            .flat_map(|(id, figure)| names_of(figure).map(move |name| (name, id)))
            .collect()
    });
    let typed = letters_of(&excerpt(text));
    let exact = NAMES.iter().find(|(name, _)| *name == typed).map(|(_, id)| *id);
    if let Some(id) = exact.or_else(|| {
        SKY.figures.iter().position(|figure| figure.abbreviation.eq_ignore_ascii_case(&typed))
    }) {
        return Ok(id);
    }
    // One typo in four letters, and never more than two.
    let max_typos = (typed.chars().count() / 4).min(2);
    let mut near: Vec<_> = NAMES
        .iter()
        .map(|(name, id)| (strsim::osa_distance(&typed, name), *id))
        .filter(|(typos, _)| *typos <= max_typos)
        .collect();
    near.order();
    let (fewest, id) =
        *near.first().ok_or_else(|| msg!("constellations-unknown", text = excerpt(text)))?;
    match near.iter().find(|(typos, other)| *typos == fewest && *other != id) {
        Some((_, other)) => Err(msg!(
            "constellations-ambiguous",
            one = SKY.figures[id].latin,
            other = SKY.figures[*other].latin
        )),
        None => Ok(id),
    }
}
