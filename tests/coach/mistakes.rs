//! A review that respects the method, and mistakes that come back as puzzles.

use ihroteka::engine::coach::{GameResult, ResultLog, Review, Reviewer};
use ihroteka::engine::course::Progress;
use ihroteka::{Effort, Language, Playthrough, Status};

use crate::{english, play, start};

fn review(game: &Playthrough) -> (Review, Vec<GameResult>) {
    let (mut reviewer, effort) = (Reviewer::new(game).unwrap(), Effort::quick());
    while reviewer.advance(&effort, &english()) {}
    let review = reviewer.review(&english());
    let mistakes = reviewer.mistakes(&review, &effort);
    (review, mistakes)
}

/// Solves a box by the method, with a step aside and back after `detour` moves.
fn by_the_book(detour: Option<u32>) -> Playthrough {
    let variant = ihroteka::find("fifteen").unwrap().variant(&[("height", "3")]).unwrap();
    let mut game = Playthrough::new(&variant, 3).unwrap();
    while let Some(step) = game.teach(&Effort::quick()).next_move() {
        if detour == Some(game.moves()) {
            let aside = game.position().legal_moves().into_iter().find(|it| it != step).unwrap();
            play(&mut game, &format!("{aside} {aside}"));
        }
        play(&mut game, step);
    }
    game
}

#[test]
fn a_solve_by_the_method_is_told_where_it_lost_most() {
    let (review, mistakes) = review(&by_the_book(None));
    assert!(review.moves.iter().filter(|it| it.wasted > 0).count() >= 3);
    assert!(review.moves.iter().all(|it| !it.is_mistake()) && mistakes.is_empty());
    assert!(review.summary.contains("no detour. The step that cost most"), "{}", review.summary);
}

#[test]
fn a_detour_from_the_method_is_the_only_mistake() {
    let marked = |detour| {
        let moves = review(&by_the_book(Some(detour))).0.moves.into_iter();
        moves.filter(|it| it.verdict.is_mistake()).map(|it| it.index).collect::<Vec<_>>()
    };
    for detour in [2, 6, 10, 14] {
        assert_eq!(marked(detour), [detour]);
    }
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right_with_no_help() {
    let settings = [("opponent", "hard"), ("most", "3"), ("first", "computer")];
    let mut game = start("matches-last-wins", &settings, "8");
    game.reply(&Effort::quick()).unwrap();
    let pile: u32 = game.position().to_string().parse().unwrap();
    let (right, wrong) = ((pile % 4).to_string(), (pile % 4 % 3 + 1).to_string());
    play(&mut game, &wrong);
    let mut log = ResultLog::default();
    review(&game).1.iter().chain(&review(&game).1).for_each(|result| log.add(result));

    let tries =
        [(&wrong, false, Status::Lost), (&right, true, Status::Won), (&right, false, Status::Won)];
    for (id, (take, is_helped, status)) in (1..).zip(tries) {
        let retries = Progress::of(game.variant().entry(), &log).retries;
        assert_eq!(retries.len(), 1);
        let mut retry = retries[0].start(Language::English).unwrap();
        retry.set_id(id);
        if is_helped {
            assert_eq!(retry.teach(&Effort::quick()).next_move(), Some(&right));
        }
        play(&mut retry, take);
        assert_eq!((retry.start().to_string(), retry.status()), (pile.to_string(), status));
        log.add(&GameResult::of(&retry, None));
    }
    assert_eq!(Progress::of(game.variant().entry(), &log).retries.len(), 0);
    assert_eq!(log.summaries("matches-last-wins").len(), 0);
}
