//! The ways in which stargazers get from a figure that they know to a new one.

use super::sky::{Figure, SKY, Star};

pub struct Hop {
    pub to: &'static str,
    /// The figures to start from, the main one first.
    from: &'static [&'static str],
    /// Places in [`Sky::stars`](super::sky::Sky::stars). The last is a star of the new figure.
    stars: &'static [u16],
}

const fn hop(to: &'static str, from: &'static [&'static str], stars: &'static [u16]) -> Hop {
    Hop { to, from, stars }
}

pub static HOPS: [Hop; 27] = [
    hop("UMi", &["UMa"], &[763, 765, 126]), // Merak, Dubhe, Polaris
    hop("Cas", &["UMa", "UMi"], &[879, 126, 46]), // Alioth, Polaris, γ
    hop("Cep", &["Cas"], &[29, 6, 1488]),   // Schedar, Caph, Alderamin
    hop("Boo", &["UMa"], &[879, 910, 929, 959]), // the handle, Arcturus
    hop("Vir", &["Boo", "UMa"], &[910, 929, 959, 912]), // the handle, Arcturus, Spica
    hop("Leo", &["UMa"], &[833, 819, 702]), // Megrez, Phecda, Regulus
    hop("CrB", &["Boo"], &[959, 1053]),     // Arcturus, Alphecca
    hop("Her", &["Boo", "CrB"], &[959, 1053, 1157]), // Arcturus, Alphecca, ζ
    hop("Crv", &["Vir"], &[912, 834]),      // Spica, Gienah
    hop("Lyr", &["Her"], &[1188, 1296, 1447, 1387, 1296]), // π, then the Summer Triangle
    hop("Cyg", &["Lyr"], &[1447, 1387, 1296, 1447]), // Deneb, Altair, Vega
    hop("Aql", &["Cyg", "Lyr"], &[1387, 1296, 1447, 1387]), // Altair, Vega, Deneb
    hop("Sgr", &["Aql"], &[1387, 1363, 1337, 1288]), // Altair, δ, λ, Kaus Borealis
    hop("Sco", &["Sgr"], &[1277, 1255, 1141]), // the arrow, Antares
    hop("Lib", &["Sco"], &[1141, 1094, 1006]), // Antares, Dschubba, Zubenelgenubi
    hop("Peg", &["Cas"], &[6, 5]),          // Caph, Alpheratz
    hop("And", &["Peg"], &[1596, 5, 56]),   // Markab, Alpheratz, Mirach
    hop("Per", &["And"], &[56, 107, 186]),  // Mirach, Almach, Mirfak
    hop("PsA", &["Peg"], &[1593, 1596, 1590]), // Scheat, Markab, Fomalhaut
    hop("Cet", &["Peg"], &[5, 9, 34]),      // Alpheratz, Algenib, Diphda
    hop("Ari", &["And"], &[107, 109]),      // Almach, Hamal
    hop("CMa", &["Ori"], &[358, 377, 454]), // the belt, Sirius
    hop("Tau", &["Ori"], &[377, 358, 281]), // the belt, Aldebaran
    hop("Lep", &["Ori"], &[370, 361]),      // Alnilam, Arneb
    hop("Gem", &["Ori"], &[333, 400, 522]), // Rigel, Betelgeuse, Castor
    hop("CMi", &["Ori"], &[348, 400, 530]), // Bellatrix, Betelgeuse, Procyon
    hop("Aur", &["Ori"], &[370, 365, 334]), // Alnilam, Meissa, Capella
];

impl Hop {
    pub fn to(figure: &Figure) -> Option<&'static Self> {
        HOPS.iter().find(|hop| hop.to == figure.abbreviation)
    }

    /// Only a level whose part is `hop` shows one.
    pub fn shown(figure: &Figure, part: Option<&str>) -> Option<&'static Self> {
        Self::to(figure).filter(|_| part == Some("hop"))
    }

    pub fn landmarks(&self) -> impl Iterator<Item = &'static Figure> {
        self.from.iter().filter_map(|name| SKY.figures.iter().find(|it| it.abbreviation == *name))
    }

    pub fn way(&self) -> impl Iterator<Item = Star> {
        self.stars.iter().filter_map(|star| SKY.stars.get(usize::from(*star)).copied())
    }

    /// All that it adds to the picture.
    pub fn stars(&self) -> Vec<Star> {
        let mut stars: Vec<_> = self.way().collect();
        self.landmarks().for_each(|figure| stars.extend_from_slice(&figure.stars));
        stars
    }
}
