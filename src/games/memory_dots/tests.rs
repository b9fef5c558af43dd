use proptest::proptest;

use super::ENTRIES;
use super::layout::Layout;
use super::rules::{CELLS, MemoryDots, Move, Phase, State};
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;
use crate::games::autoplay;
use crate::testing::cases;
use crate::{Playthrough, Translator};

fn game(changes: &[(&str, &str)]) -> MemoryDots {
    MemoryDots::new(ENTRIES[0].variant(changes).unwrap().settings())
}

fn wait_for_turn(game: &MemoryDots, state: &mut State) {
    while state.phase != Phase::Answering {
        game.tick(state, &mut Vec::new());
    }
}

fn first_turn(game: &MemoryDots, length: usize, seed: u64) -> State {
    let mut state = State { length, phase: Phase::Showing, ..game.deal(&mut Rng::new(seed)) };
    wait_for_turn(game, &mut state);
    state
}

fn point(game: &MemoryDots, state: &mut State, order: usize) -> Result<(), Message> {
    game.apply(state, &Move::Point(state.shown[order].name()), &mut Vec::new())
}

proptest! {
    #![proptest_config(cases(30))]
    #[test]
    fn dots_never_overlap_or_leave_the_field(seed: u64) {
        let dots = first_turn(&game(&[]), CELLS, seed).shown;
        for layout in [None, Some(0.5), Some(0.75), Some(1.0), Some(2.2)].map(Layout::of) {
            let areas: Vec<_> = dots.iter().map(|dot| layout.dot(*dot)).collect();
            for (index, one) in areas.iter().enumerate() {
                assert!(one.x + one.width <= layout.width && one.y + one.height <= layout.height);
                let is_apart =
                    |other: &Area| (one.x - other.x).abs().max((one.y - other.y).abs()) >= one.width;
                assert!(areas[..index].iter().all(is_apart));
            }
        }
    }
}

#[test]
fn a_right_round_scores_and_adds_a_dot() {
    for (places, kept) in [("kept", true), ("new", false)] {
        let game = game(&[("places", places)]);
        let mut state = first_turn(&game, 4, 1);
        let before = state.shown.clone();
        (0..4).for_each(|order| point(&game, &mut state, order).unwrap());
        wait_for_turn(&game, &mut state);
        assert_eq!(
            (state.score, state.shown.len(), state.shown.starts_with(&before)),
            (40, 5, kept)
        );
    }
}

#[test]
fn three_mistakes_end_the_game_but_a_double_tap_is_none() {
    let game = game(&[]);
    let mut state = first_turn(&game, 3, 2);
    for lives in [3, 2, 1] {
        wait_for_turn(&game, &mut state);
        point(&game, &mut state, 0).unwrap();
        assert!(point(&game, &mut state, 0).is_err());
        assert_eq!((state.lives, state.length, game.status(&state)), (lives, 3, Status::Playing));
        point(&game, &mut state, 2).unwrap();
    }
    assert_eq!((game.status(&state), state.score), (Status::Over, 0));
}

#[test]
fn nothing_in_sight_gives_the_order_away() {
    let (game, translator) = (game(&[]), Translator::new(Language::English));
    let state = first_turn(&game, 8, 3);
    let mut reordered = state.clone();
    Rng::new(3).shuffle(&mut reordered.shown);
    assert_ne!(reordered, state);
    let [one, other] = [&state, &reordered].map(|state| {
        let seen = game.write_position(&game.conceal(state, Seat::First));
        (seen, game.legal_moves(state), game.scene(state, &View::still(&translator)))
    });
    assert_eq!(one, other);
}

proptest! {
    #![proptest_config(cases(1))]
    #[test]
    fn dots_to_come_never_change_a_hint(seed: u64) {
        let (game, mut rng) = (game(&[]), Rng::new(seed));
        let hint_for =
            |state: &State| game.hint(&game.conceal(state, Seat::First), &Effort::quick());
        let mut state = game.deal(&mut rng);
        for _ in 0..1000 {
            let hint = hint_for(&state);
            assert_eq!(hint, hint_for(&State { seed: Seed::random(&mut rng), ..state.clone() }));
            match hint.next_move() {
                Some(step) => game.apply(&mut state, step, &mut Vec::new()).unwrap(),
                None => game.tick(&mut state, &mut Vec::new()),
            }
        }
        assert!(state.score > 0);
    }
}

#[test]
fn a_bot_that_remembers_the_lit_dots_fills_the_field() {
    let variant = ENTRIES[0].variant(&[("difficulty", "hard"), ("places", "new")]).unwrap();
    let (mut game, mut remembered) = (Playthrough::new(&variant, 5).unwrap(), Vec::new());
    game.play("start").unwrap();
    while game.status() == Status::Playing {
        game.tick(10).unwrap();
        let seen = game.report().position;
        remembered
            .extend(seen.lines().find_map(|line| line.strip_prefix("lit ")).map(str::to_owned));
        remembered.dedup();
        if seen.contains("answering") {
            remembered.drain(..).for_each(|cell| game.play(&cell).unwrap());
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn hints_fill_the_field() {
    let variant = ENTRIES[0].variant(&[]).unwrap();
    for game in [autoplay::scripted(&variant, 6), autoplay::watched(&variant, 6)] {
        assert_eq!((game.status(), game.score()), (Status::Won, Some((2..=20).sum::<i64>() * 10)));
    }
}

const PHONE: Surface = Surface { medium: Medium::Vector, width: 380, height: 520, touch: true };

#[test]
fn a_tall_field_shows_rows_as_columns() {
    let last_of_row = super::rules::Dot { cell: 4, offset: (0, 0) };
    let [tall, wide] = [0.73, 1.6].map(|shape| Layout::of(Some(shape)).dot(last_of_row));
    assert!(tall.x < 5.0 && tall.y > 50.0 && wide.x > 45.0 && wide.y < 5.0, "{tall:?} {wide:?}");
}

#[test]
fn on_touch_only_a_hinted_dot_is_named_and_a_second_tap_is_answered() {
    let (game, translator) = (game(&[]), Translator::new(Language::English));
    let mut state = first_turn(&game, 4, 1);
    point(&game, &mut state, 0).unwrap();
    let next = state.shown[1].name().to_string();
    let names_and_spots = |surface, hinted| {
        let scene = game.scene(&state, &View { surface, hinted, ..View::still(&translator) });
        (scene.stage.pieces().iter().flat_map(|piece| &piece.parts).count(), scene.spots.len())
    };
    assert_eq!(names_and_spots(PHONE, None), (0, 4));
    assert_eq!(names_and_spots(PHONE, Some(&next)), (1, 4));
    assert_eq!(names_and_spots(Surface::default(), None), (3, 3));
}

#[test]
fn the_teacher_marks_the_group_of_three_that_holds_the_next_dot() {
    // Its dots are c1 b1 a1, then c2 d2 d3, then a2 a3 a4.
    let variant = crate::find("memory-dots").unwrap().variant(&[]).unwrap();
    let mut position = variant.read("seed 1674226 length 9").unwrap();
    position.play("start").unwrap();
    position.tick(600, &mut crate::engine::effects::Effects::ignored());
    for (id, cells) in [("line", [0, 1, 2]), ("triangle", [7, 8, 13]), ("line", [5, 10, 15])] {
        for _ in cells {
            let hint = position.teach(&crate::Effort::quick());
            let technique = hint.technique().unwrap();
            assert_eq!((technique.id(), &technique.cells[..]), (id, &cells[..]));
            position.play(hint.next_move().unwrap()).unwrap();
        }
    }
}
