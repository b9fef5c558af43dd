//! The stars and the 88 figures, read from the data files.

use std::sync::LazyLock;

use crate::engine::data_file::{DataFile, data_file};
use crate::engine::prelude::*;

/// Angles are in hundredths of a degree, magnitude and B−V colour in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    pub right_ascension: i32,
    pub declination: i32,
    pub magnitude: i32,
    pub colour: i32,
}

#[derive(Debug)]
pub struct Figure {
    pub abbreviation: &'static str,
    pub latin: &'static str,
    /// In English, then Ukrainian.
    pub names: [&'static str; 2],
    pub other_names: &'static str,
    /// From 1, the best known, to 3.
    pub rank: u32,
    pub lines: Vec<Vec<Star>>,
    /// The stars of the lines, once each, brightest first.
    pub stars: Vec<Star>,
    pub brightest: Star,
    brightest_names: [&'static str; 2],
    designation: &'static str,
}

pub struct Sky {
    pub stars: Vec<Star>,
    /// In the order of their Latin names.
    pub figures: Vec<Figure>,
}

/// A figure, by its place in [`Sky::figures`].
pub type FigureId = usize;

pub static FILES: [DataFile; 2] =
    [data_file!("constellations/sky.txt"), data_file!("constellations/names.txt")];

pub static SKY: LazyLock<Sky> =
    LazyLock::new(|| read(FILES[0].text(), FILES[1].text()).expect("the tests read the same data"));

fn read(sky: &'static str, names: &'static str) -> Option<Sky> {
    let (stars, figures) = sky.split_once("[stars]")?.1.split_once("[figures]")?;
    let numbers: Vec<i32> =
        stars.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let star = |&[right_ascension, declination, magnitude, colour]: &[i32; 4]| Star {
        right_ascension,
        declination,
        magnitude,
        colour,
    };
    let stars: Vec<Star> = numbers.as_chunks().0.iter().map(star).collect();
    let rows = names.lines().filter(|line| !line.starts_with('#'));
    let mut figures: Vec<Figure> = figures
        .trim()
        .lines()
        .zip(rows)
        .map(|(drawn, row)| read_figure(drawn, row, &stars))
        .collect::<Option<_>>()?;
    figures.order_by_key(|figure| figure.latin);
    Some(Sky { stars, figures })
}

fn read_figure(drawn: &'static str, row: &'static str, all: &[Star]) -> Option<Figure> {
    let star = |number: &str| all.get(number.parse::<usize>().ok()?).copied();
    let [abbreviation, latin, english, ukrainian, star_english, star_ukrainian, other_names] =
        row.split('|').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut fields = drawn.strip_prefix(abbreviation)?.split_whitespace();
    let (rank, brightest, designation) =
        (fields.next()?.parse().ok()?, star(fields.next()?)?, fields.next()?);
    let lines: Vec<Vec<Star>> =
        fields.map(|line| line.split('-').map(star).collect()).collect::<Option<_>>()?;
    let mut stars = lines.concat();
    stars.order_by_key(|star| (star.magnitude, star.right_ascension, star.declination));
    stars.dedup();
    let (names, brightest_names) = ([english, ukrainian], [star_english, star_ukrainian]);
    Some(Figure {
        abbreviation,
        latin,
        names,
        other_names,
        rank,
        lines,
        stars,
        brightest,
        brightest_names,
        designation,
    })
}

const FULL_CIRCLE: i32 = 36_000;

impl Figure {
    /// What the language usually calls it: English goes by the Latin.
    pub fn name(&self, language: Language) -> &'static str {
        if language == Language::Ukrainian { self.names[1] } else { self.latin }
    }

    /// Its usual name and, if that is another, its English or Latin one.
    pub fn full_name(&self, language: Language) -> String {
        let second = if language == Language::Ukrainian { self.latin } else { self.names[0] };
        if second == self.name(language) {
            second.to_owned()
        } else {
            format!("{} ({second})", self.name(language))
        }
    }

    pub fn brightest_name(&self, language: Language) -> String {
        match self.brightest_names[usize::from(language == Language::Ukrainian)] {
            "" => format!("{} {}", self.designation, self.abbreviation),
            name => name.to_owned(),
        }
    }

    /// `north`, `south`, or `equator` for a figure that lies across it.
    pub fn hemisphere(&self) -> &'static str {
        match self.stars.iter().filter(|star| star.declination > 0).count() {
            0 => "south",
            northern if northern == self.stars.len() => "north",
            _ => "equator",
        }
    }

    /// The northern season in which it stands highest in the evening, from 0 for winter: the
    /// quarter of the sky around 6h, 12h, 18h or 0h of right ascension.
    pub fn season(&self) -> i32 {
        // Measured from one of its own stars, so that a figure across 0h stays in one piece.
        let origin = self.stars[0].right_ascension;
        let east = |star: &Star| {
            (star.right_ascension - origin + FULL_CIRCLE / 2).rem_euclid(FULL_CIRCLE)
                - FULL_CIRCLE / 2
        };
        let middle = origin + self.stars.iter().map(east).sum::<i32>() / self.stars.len() as i32;
        (middle - FULL_CIRCLE / 8).rem_euclid(FULL_CIRCLE) / (FULL_CIRCLE / 4)
    }
}
