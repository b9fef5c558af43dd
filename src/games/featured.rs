//! The games that a gallery opens with.

/// The most inviting first, with every kind of game among the first four.
pub const FEATURED: &[&str] = &[
    "fifteen",
    "filler",
    "word-guess",
    "tetrominoes",
    "maze",
    "rps",
    "constellations",
    "planes",
    "hanoi",
    "tic-tac-toe",
    "horse-race",
    "tiles",
    "fox-hunt",
    "matches-last-wins",
    "bridge",
    "rotating-square",
    "memory-dots",
    "hot-cold",
    "dutch-flag",
    "magic-square",
];

#[cfg(test)]
mod tests {
    use super::FEATURED;
    use crate::engine::entry::Group;

    #[test]
    fn every_id_is_a_game_and_every_kind_is_among_the_first_four() {
        let groups: Vec<_> = FEATURED.iter().map(|id| crate::find(id).unwrap().group()).collect();
        assert!(Group::ALL.iter().all(|group| groups[..4].contains(group)));
    }
}
