//! The first release's autosaves, each of which holds a game's earlier deals too.

use std::fs;
use std::path::Path;

use ihroteka::Playthrough;
use ihroteka::engine::play::Origin;
use serde_json::Value;

use crate::window::{Disk, daily, hanoi, position};

/// A deal of a record, without the field that the first release lacked.
fn stored(game: &Playthrough) -> Value {
    let mut record: Value = serde_json::from_str(&game.to_record()).unwrap();
    record["current"].as_object_mut().unwrap().remove("origin");
    record["current"].take()
}

fn migrate(disk: &Disk, game: &str, record: String) {
    disk.0.borrow_mut().records.insert(game.into(), record);
    assert!(disk.saves().migrate(game, disk.now()), "{game}");
}

#[test]
fn every_deal_is_listed_whole_and_once() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1/games");
    for entry in ihroteka::games() {
        let record =
            fs::read_to_string(folder.join(format!("{}.record.json", entry.id()))).unwrap();
        let mut current = Playthrough::from_record(&record).unwrap();
        let earlier = current.take_other_deals();
        let deals = [&current].into_iter().chain(earlier.iter().rev());
        let begun: Vec<_> = deals.filter(|it| it.attempt().is_begun()).map(stored).collect();
        assert!(!begun.is_empty(), "{entry:?}");

        let disk = Disk::default();
        migrate(&disk, entry.id(), record.clone());
        migrate(&disk, entry.id(), record);
        let listed: Vec<_> = disk.listed().iter().map(stored).collect();
        assert_eq!(listed.len(), begun.len(), "{entry:?}");
        assert!(begun.iter().all(|deal| listed.contains(deal)), "{entry:?}");
        assert_eq!(stored(&disk.saves().latest(entry, None).unwrap()), stored(&current));
    }
}

#[test]
fn a_deal_s_origin_is_worked_out() {
    let own = position("hanoi", &[], "123");
    for (game, origin) in [(hanoi(1), Origin::Dealt), (daily(), Origin::Daily), (own, Origin::Own)]
    {
        let disk = Disk::default();
        migrate(&disk, game.variant().entry().id(), game.to_record());
        assert_eq!(disk.saves().names()[0].origin, origin);
    }
}

#[test]
fn moves_that_an_old_window_made_meanwhile_are_taken_up() {
    let (disk, mut game) = (Disk::default(), hanoi(1));
    for step in ["1:2", "1:3"] {
        game.play(step).unwrap();
        migrate(&disk, "hanoi", game.to_record());
    }
    assert_eq!(disk.listed_moves(), ["1:2 1:3"]);
}
