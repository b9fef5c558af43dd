use ihroteka::engine::coach::{Deletion, Summary};
use ihroteka::engine::control::{Command, Input};
use ihroteka::engine::play::Origin;
use ihroteka::{Language, Translator};

use crate::window::{Disk, deal, hanoi, position};

/// The games played and won.
fn totals(disk: &Disk, game: &str) -> (usize, usize) {
    let add = |(played, won), it: &Summary| (played + it.played, won + it.won.unwrap_or(0));
    disk.results().summaries(game).iter().fold((0, 0), add)
}

#[test]
fn a_puzzle_of_your_own_is_no_classic_record() {
    let disk = Disk::default();
    let own = position("fifteen", &[], "1 2 3 4 5 6 7 0 8").with_origin(Origin::Own);
    let variant = own.variant().clone();
    disk.start(own).solve();
    assert_eq!(disk.results().unassisted(&variant, Origin::Dealt), None);
    assert_eq!(disk.results().unassisted(&variant, Origin::Own).unwrap().won, Some(1));
}

#[test]
fn winning_again_after_an_undo_is_the_same_win() {
    let disk = Disk::default();
    disk.start(hanoi(1)).solve().command(Command::Undo).solve().command(Command::Undo);
    disk.open_latest().solve();
    assert_eq!(totals(&disk, "hanoi"), (1, 1));
}

#[test]
fn a_game_that_is_given_up_counts_as_played_until_it_is_won() {
    let disk = Disk::default();
    let mut window = disk.start(hanoi(1));
    window.play("1:2").command(Command::Restart).command(Command::NewDeal);
    assert_eq!(totals(&disk, "hanoi"), (1, 0));
    window.send(Input::GoBack).solve();
    assert_eq!(totals(&disk, "hanoi"), (1, 1));
}

#[test]
fn a_game_between_two_people_is_neither_won_nor_lost() {
    let disk = Disk::default();
    disk.start(position("matches-last-wins", &[("opponent", "human")], "3")).play("1 2");
    let [summary] = &disk.results().summaries("matches-last-wins")[..] else { panic!() };
    assert_eq!((summary.played, summary.won), (1, None));
}

#[test]
fn a_replay_is_help_only_where_memory_is_tested() {
    for (game, is_help) in [("memory-dots", true), ("hanoi", false)] {
        let mut game = deal(game, &[], 1);
        game.mark_replayed();
        assert_eq!(game.is_assisted(), is_help);
    }
}

#[test]
fn one_result_is_deleted_or_all_of_a_game() {
    let disk = Disk::default();
    let mut window = disk.start(hanoi(1));
    window.solve().command(Command::NewDeal).play("1:2").command(Command::NewDeal);
    window.send(Input::GoBack).solve();
    disk.start(deal("dutch-flag", &[], 1)).solve();
    let delete = |deletion: Deletion| {
        let results = &mut disk.0.borrow_mut().results;
        *results = deletion.apply(results);
    };
    let english = Translator::new(Language::English);
    let listed = disk.results().list(window.game().variant().entry(), 9, &english);
    assert_eq!(listed.len(), 2);
    // The latest win had been given up once, which must not count in its place.
    delete(Deletion::Listed(&listed[0].id));
    assert_eq!(totals(&disk, "hanoi"), (1, 1));
    delete(Deletion::Game("hanoi"));
    assert_eq!([totals(&disk, "hanoi"), totals(&disk, "dutch-flag")], [(0, 0), (1, 1)]);
}
