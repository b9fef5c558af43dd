use proptest::prelude::{Strategy, prop, prop_assert, prop_assert_eq, proptest};

use super::log::Log;
use super::opponent::Opponent;
use super::rules::{Match, Rps, Turn};
use super::throw::{Round, Throw};
use crate::engine::coach::{ReviewedMove, Reviewer};
use crate::engine::view_prelude::*;
use crate::testing::cases;
use crate::{Playthrough, Translator, Variant};

fn variant(opponent: &str, rounds: u32) -> Variant {
    let settings = [("opponent", opponent), ("rounds", &rounds.to_string())];
    crate::find("rps").unwrap().variant(&settings).unwrap()
}

fn start(opponent: &str, rounds: u32) -> Playthrough {
    Playthrough::new(&variant(opponent, rounds), 1).unwrap()
}

/// Throws that favour rock, so that there is a habit to learn.
pub fn throws(count: usize) -> impl Strategy<Value = Vec<Throw>> {
    use Throw::{Paper, Rock, Scissors};
    prop::collection::vec(
        prop::sample::select(&[Rock, Rock, Rock, Rock, Paper, Scissors][..]),
        count,
    )
}

pub fn rounds(count: usize) -> impl Strategy<Value = Vec<Round>> {
    let round = |pair: usize| Round { mine: Throw::ALL[pair / 3], theirs: Throw::ALL[pair % 3] };
    prop::collection::vec((0..9_usize).prop_map(round), count)
}

/// Plays a round, and gives the computer's throw.
pub fn answer(game: &mut Playthrough, throw: Throw) -> String {
    game.play(&throw.to_string()).unwrap();
    game.reply(&Effort::quick()).unwrap();
    game.report().last.unwrap()
}

fn notes(game: &Playthrough) -> Vec<String> {
    let [ukrainian, english] = [Language::Ukrainian, Language::English]
        .map(|language| game.position().scene(&View::still(&Translator::new(language))).notes);
    assert!(!ukrainian.concat().contains(crate::engine::text::MISSING), "{ukrainian:?}");
    english
}

#[test]
fn the_nine_pairs_are_three_ties_and_three_wins_each() {
    for (pairs, status) in
        [("RS SP PR", Status::Won), ("SR PS RP", Status::Lost), ("RR PP SS", Status::Drawn)]
    {
        for pair in pairs.split(' ') {
            let mut position = variant("random", 1).deal(1);
            pair.chars().for_each(|throw| position.play(&throw.to_string()).unwrap());
            assert_eq!(position.status(), status, "{pair}");
        }
    }
}

/// Undo makes a new opponent, so this also shows that a rebuilt agent chooses as the kept one did.
#[test]
fn no_opponent_but_the_robot_depends_on_the_throw_it_answers() {
    proptest!(cases(1), |(throws in throws(60))| {
        for name in Opponent::NAMES {
            let (mut kept, mut probed) = (start(name, 60), start(name, 60));
            for &throw in &throws {
                let answers = Throw::ALL.map(|throw| {
                    let reply = answer(&mut probed, throw);
                    probed.undo().unwrap();
                    reply
                });
                let reply = answer(&mut kept, throw);
                answer(&mut probed, throw);
                let expected = if name == "robot" { ["P", "S", "R"] } else { [reply.as_str(); 3] };
                prop_assert_eq!(answers, expected, "{}", name);
            }
        }
    });
}

#[test]
fn the_first_throw_is_concealed_from_the_second_seat() {
    let game = Rps { opponent: Opponent::Random, rounds: 3 };
    let state = Match { turn: Turn::Second(Some(Throw::Paper)), ..Match::default() };
    assert_eq!(game.conceal(&state, Seat::Second).turn, Turn::Second(None));
    assert_eq!(game.conceal(&state, Seat::First).turn, state.turn);
    assert!(game.hides_last_move(&state) && !game.hides_last_move(&Match::default()));
}

#[test]
fn an_agent_plays_as_well_from_the_first_seat() {
    let variant = variant("random", 100);
    let (mut position, mut player) = (variant.deal(1), variant.player("iocaine").unwrap());
    for round in 0..100 {
        position
            .play(&player.choose(&position, &mut Rng::new(round), &Effort::quick()).unwrap())
            .unwrap();
        position.play(&Throw::ALL[round as usize % 3].to_string()).unwrap();
    }
    assert!(position.score(Seat::First) > Some(90));
}

#[test]
fn a_log_keeps_its_rounds_across_pages_and_copies() {
    proptest!(cases(4), |(rounds in rounds(3000))| {
        let mut log = Log::default();
        rounds[..1500].iter().for_each(|&round| log.push(round));
        let copy = log.clone();
        rounds[1500..].iter().for_each(|&round| log.push(round));
        prop_assert!(log.since(0, Seat::First).eq(rounds.iter().copied()));
        let flipped = rounds[900..1500].iter().map(|round| round.flipped());
        prop_assert!(copy.latest(600, Seat::Second).eq(flipped));
    });
}

#[test]
fn a_match_goes_on_from_a_score_that_fits_it() {
    let variant = variant("robot", 10);
    let mut game = Playthrough::from_position(&variant, "5 3 1", 1).unwrap();
    answer(&mut game, Throw::Rock);
    assert_eq!((game.position().to_string().as_str(), game.status()), ("5 4 1", Status::Won));
    for wrong in ["5 5 1", "5 3", "4294967295 1 0"] {
        assert!(variant.read(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn hints_beat_the_simple_learners() {
    for name in ["frequency", "history"] {
        let mut game = start(name, 100);
        while game.status() == Status::Playing {
            let hint = game.hint(&Effort::quick());
            assert!(!hint.is_exact());
            game.play(hint.next_move().unwrap()).unwrap();
            game.reply(&Effort::quick()).unwrap();
        }
        let [won, lost] = Seat::BOTH.map(|seat| game.position().score(seat).unwrap());
        assert!(won > lost + 20, "{name}: {won}:{lost}");
    }
}

#[test]
fn the_ending_tells_the_habit_and_the_predictor_that_caught_it() {
    let mut game = start("history", 30);
    for round in 0..30 {
        assert!(notes(&game).is_empty());
        answer(&mut game, Throw::ALL[round % 3]);
    }
    // The first run to repeat is the rock of round four, so it knows from round five on.
    assert_eq!(
        notes(&game)[1..],
        [
            "You chose what beats your last throw: 29 of 29 times.",
            "By following the order of your throws it won 26 of 26 rounds."
        ]
    );
}

#[test]
fn a_cycle_is_not_put_down_to_a_favourite_throw() {
    for name in ["iocaine", "champion"] {
        let mut game = start(name, 12);
        (0..12).for_each(|round| drop(answer(&mut game, Throw::ALL[round % 3])));
        let notes = notes(&game);
        assert!(notes[2].starts_with("By ") && !notes[2].contains("counting"), "{name}: {notes:?}");
    }
}

#[test]
fn every_opponent_explains_itself() {
    for name in Opponent::NAMES {
        let ending = match name {
            "random" => "pure chance",
            "frequency" | "champion" => "counting",
            "history" => "order",
            "iocaine" => "By ",
            "robot" => "looked",
            _ => "its habit",
        };
        let mut game = start(name, 20);
        (0..20).for_each(|_| drop(answer(&mut game, Throw::Scissors)));
        let notes = notes(&game);
        assert_eq!(notes[1], "You favoured scissors: 20 of 20 times.");
        assert!(notes.iter().any(|note| note.contains(ending)), "{name}: {notes:?}");
    }
}

#[test]
fn the_hands_count_to_three_as_fists() {
    let (mut game, translator) = (start("random", 3), Translator::new(Language::English));
    game.play("S").unwrap();
    let mut captions = Vec::new();
    for age in 0.. {
        let scene = game.position().scene(&View { age, ..View::still(&translator) });
        let mut sprites = scene.stage.pieces().iter().filter_map(|piece| piece.look.sprite);
        assert!(sprites.all(|sprite| ["rps-rock-hand", "rps-rays"].contains(&sprite.name)));
        if !scene.moving {
            break;
        }
        captions.push(scene.caption);
    }
    captions.dedup();
    assert_eq!(captions, ["One…", "One, two…", "One, two, three!"]);
}

/// Plays a match of 30 rounds, and gives the comments on its mistakes, and the final lead.
fn reviewed(
    opponent: &str,
    seed: u64,
    mut choose: impl FnMut(&mut Playthrough) -> String,
) -> (Vec<String>, i32) {
    let (effort, translator) = (Effort::quick(), Translator::new(Language::English));
    let mut game = Playthrough::new(&variant(opponent, 30), seed).unwrap();
    while game.status() == Status::Playing {
        let step = choose(&mut game);
        game.play(&step).unwrap();
        game.reply(&effort).unwrap();
    }
    let mut reviewer = Reviewer::new(&game).unwrap();
    while reviewer.advance(&effort, &translator) {}
    let review = reviewer.review(&translator);
    let mistakes = review.moves.into_iter().filter(ReviewedMove::is_mistake);
    (mistakes.map(|it| it.comment).collect(), review.chart[60].unwrap())
}

#[test]
fn the_teacher_beats_each_habit_and_is_not_blamed() {
    for name in ["same", "cycle", "copy", "beat-last", "win-stay", "frequency", "history"] {
        for seed in 0..5 {
            let taught =
                |game: &mut Playthrough| game.teach(&Effort::quick()).next_move().unwrap().clone();
            let (mistakes, lead) = reviewed(name, seed, taught);
            assert!(mistakes.is_empty() && lead >= 10, "{name} {seed}: {lead}, {mistakes:?}");
        }
    }
}

#[test]
fn the_teacher_names_a_habit_from_the_throws_alone() {
    for name in ["same", "cycle", "copy", "beat-last", "win-stay", "frequency", "history"] {
        let (mut game, mut rng) = (start(name, 30), Rng::new(1));
        let mut retold = variant("random", 30).deal(1);
        for _ in 0..20 {
            let throw = Throw::random(&mut rng);
            for step in [throw.to_string(), answer(&mut game, throw)] {
                retold.play(&step).unwrap();
            }
        }
        assert_eq!(retold.teach(&Effort::quick()).technique().unwrap().id(), name);
    }
}

#[test]
fn a_review_blames_habits_and_never_luck() {
    let circling = |game: &mut Playthrough| Throw::ALL[game.moves() as usize % 3].to_string();
    let (missed, _) = reviewed("copy", 1, |_| "R".into());
    assert!(missed.len() > 20 && missed[0] == "misses the habit “Copies you”", "{missed:?}");
    let (read, lead) = reviewed("champion", 1, circling);
    assert!(lead < -15 && read.len() > 15 && read[0].contains("could be read"), "{read:?}");
    let mut blamed = 0;
    for seed in 0..20 {
        assert_eq!(reviewed("random", seed, circling).0, [""; 0]);
        let mut rng = Rng::new(seed);
        blamed += reviewed("iocaine", seed, |_| Throw::random(&mut rng).to_string()).0.len();
    }
    assert!(blamed <= 2, "{blamed} of 600 random throws");
}

const PHONE: Surface = Surface { medium: Medium::Vector, width: 380, height: 435, touch: true };

fn scene_on(game: &Playthrough, surface: Surface) -> Scene {
    game.position().scene(&View { surface, ..View::still(&Translator::new(Language::English)) })
}

#[test]
fn the_hands_come_from_the_corners_of_a_tall_field_and_level_in_a_wide_one() {
    for (surface, is_level) in [(PHONE, false), (Surface::default(), true)] {
        let scene = scene_on(&start("random", 3), surface);
        let (width, height) = scene.stage.size();
        assert!((width / height - surface.shape().unwrap()).abs() < 0.01);
        let is_hand = |it: &&Piece| it.look.sprite.is_some_and(|it| it.name == "rps-rock-hand");
        let hands: Vec<_> = scene.stage.pieces().iter().filter(is_hand).map(|it| it.area).collect();
        assert!(hands[0].x < hands[1].x);
        assert_eq!(hands[0].y - hands[1].y < 1.0, is_level);
    }
}

#[test]
fn the_scores_are_only_on_the_stage_and_the_cup_goes_to_the_winner() {
    let mut game = start("robot", 1);
    let scene = scene_on(&game, PHONE);
    assert!(scene.omitted.contains(&Standard::Score));
    assert_eq!(scene.counters.iter().map(|it| &it.label).collect::<Vec<_>>(), ["Round", "Ties"]);
    answer(&mut game, Throw::Rock);
    let stage = scene_on(&game, PHONE).stage;
    let cup =
        stage.pieces().iter().find(|it| it.look.sprite.is_some_and(|it| it.name == "rps-cup"));
    assert!(cup.unwrap().area.x > stage.size().0 / 2.0);
}
