use ihroteka::engine::coach::{Review, Reviewer, Verdict};
use ihroteka::{Effort, Playthrough, Status};

use crate::{english, play, start};

fn review(game: &Playthrough) -> Review {
    let (mut reviewer, translator) = (Reviewer::new(game).unwrap(), english());
    while reviewer.advance(&Effort::thorough(), &translator) {}
    let review = reviewer.review(&translator);
    assert!(!format!("{review:?}").contains('⟦'), "{review:?}");
    review
}

/// Each mistake's number, verdict, waste and better move.
fn mistakes(game: &Playthrough) -> Vec<(u32, Verdict, u32, String)> {
    let review = review(game);
    assert!(review.exact);
    let mistakes =
        review.moves.into_iter().filter(ihroteka::engine::coach::ReviewedMove::is_mistake);
    mistakes.map(|it| (it.number, it.verdict, it.wasted, it.better.unwrap())).collect()
}

#[test]
fn fifteen() {
    let mut game = start("fifteen", &[], "1 2 3 4 5 0 6 8 9 10 7 11 13 14 15 12");
    play(&mut game, "6 3 3 7 10 10 11 12");
    assert_eq!(game.status(), Status::Won);
    assert_eq!(
        mistakes(&game),
        [(2, Verdict::Wasteful, 2, "7".into()), (5, Verdict::Wasteful, 2, "11".into())]
    );
    assert_eq!(review(&game).chart, [4, 3, 4, 3, 2, 3, 2, 1, 0].map(Some));
}

#[test]
fn hanoi() {
    let mut game = start("hanoi", &[], "111");
    play(&mut game, "1:3 3:2 1:3 2:3 1:2 2:1 1:2 3:1 3:2 1:2");
    assert_eq!(game.status(), Status::Won);
    assert_eq!(
        mistakes(&game),
        [(1, Verdict::Wasteful, 1, "1:2".into()), (6, Verdict::Wasteful, 2, "3:1".into())]
    );
}

#[test]
fn tiles() {
    let mut game = start("tiles", &[], "RPRR\nPPBP\nRORR");
    play(&mut game, "right up down down up");
    let expected =
        [(2, Verdict::Wasteful, 2, "right".into()), (4, Verdict::Losing, 0, "right".into())];
    assert_eq!(mistakes(&game), expected);
    assert_eq!(review(&game).moves[4].verdict, Verdict::Moot);
}

#[test]
fn matches() {
    let mut game = start("matches-last-wins", &[("opponent", "human")], "25");
    // 22 and 11 lose for the mover. The first player lets 11 go, and the second misses it too.
    play(&mut game, "3 5 2 1 3 1 10");
    assert_eq!(
        mistakes(&game),
        [(3, Verdict::Losing, 0, "6".into()), (4, Verdict::Losing, 0, "4".into())]
    );
    assert_eq!(review(&game).chart, [1, 1, 1, -1, 1, 1, 1, 1].map(Some));
}

#[test]
fn tic_tac_toe() {
    let mut game = start(
        "tic-tac-toe",
        &[("opponent", "hard"), ("line", "4")],
        ".....\n.....\n..X..\n.....\n.....",
    );
    play(&mut game, "a1");
    while let Some(step) = game.position().hint(&Effort::quick()).next_move() {
        play(&mut game, step);
    }
    let found = mistakes(&game);
    assert_eq!(
        (game.status(), found.len(), found[0].0, found[0].1),
        (Status::Lost, 1, 1, Verdict::Losing)
    );
    assert!(["b2", "d2", "b4", "d4"].contains(&found[0].3.as_str()));
}

#[test]
fn a_wrong_entry_is_losing_until_it_is_taken_back() {
    let mut game = start("magic-square", &[], "...\n...\n...");
    play(&mut game, "b2=1 a1=2 b2=5");
    let verdicts: Vec<_> = review(&game).moves.iter().map(|it| it.verdict).collect();
    assert_eq!(verdicts, [Verdict::Losing, Verdict::Moot, Verdict::Best]);
}

#[test]
fn what_is_not_proven_is_called_a_guess() {
    let mut game =
        Playthrough::new(&ihroteka::find("fifteen").unwrap().variant(&[("size", "6")]).unwrap(), 1)
            .unwrap();
    let step = game.position().legal_moves().remove(0);
    play(&mut game, &step);
    let review = review(&game);
    assert!(
        !review.exact
            && ["looks best", "seems to waste"]
                .iter()
                .any(|it| review.moves[0].comment.starts_with(it))
            && review.summary.contains("guesses")
    );
}

#[test]
fn trying_again_goes_back_and_counts_as_help() {
    let mut game = start("hanoi", &[], "11");
    play(&mut game, "1:2 2:3 1:2 3:2");
    game.try_again(review(&game).moves[1].index as usize).unwrap();
    assert_eq!(
        (game.position().to_string().as_str(), game.moves(), game.is_assisted()),
        ("21", 1, true)
    );
}

#[test]
fn a_game_with_no_solver_or_critic_is_refused() {
    let game =
        Playthrough::new(&ihroteka::find("planes").unwrap().variant(&[]).unwrap(), 1).unwrap();
    assert!(Reviewer::new(&game).err().unwrap().to_string().contains("cannot be reviewed"));
}
