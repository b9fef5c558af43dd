use std::cell::RefCell;
use std::collections::HashMap;

use proptest::collection::vec;
use proptest::proptest;
use proptest::sample::select;
use proptest::strategy::{Just, Strategy};

use super::grid::{Colour, Grid};
use super::rules::Filler;
use crate::Playthrough;
use crate::engine::coach::{ReviewedMove, Reviewer};
use crate::engine::prelude::*;
use crate::testing::cases;

fn filler(width: usize, height: usize, colours: u8) -> Filler {
    Filler { width, height, colours, starter: Seat::First }
}

fn read(text: &str) -> Grid {
    let game = filler(8, 7, 6);
    game.read_position(Block::parse(text, game.form()).unwrap()).unwrap()
}

fn after(grid: &Grid, colour: Colour) -> Grid {
    let mut next = grid.clone();
    filler(8, 7, 6).apply(&mut next, &colour, &mut Vec::new()).unwrap();
    next
}

fn solved(grid: &Grid, effort: &Effort) -> (Value, Vec<Colour>, bool) {
    match filler(8, 7, 6).solve(grid, effort) {
        Answer::Value { value, best, optimal } => (value, best, optimal),
        other => panic!("{other:?}"),
    }
}

/// The value for `seat` by minimax on the cells, with no regions, bounds or estimates.
fn minimax(grid: &Grid, seat: Seat, seen: &mut HashMap<(Vec<Colour>, usize), Value>) -> Value {
    let Some(mover) = grid.mover() else {
        let order = grid.count(seat).cmp(&grid.count(seat.other()));
        return [Value::Loss, Value::Draw, Value::Win][(order as i32 + 1) as usize];
    };
    let key = (grid.colours.clone(), mover as usize);
    let value = seen.get(&key).copied().unwrap_or_else(|| {
        let values = grid
            .options(mover)
            .into_iter()
            .map(|colour| minimax(&after(grid, colour), mover, seen));
        values.max().unwrap()
    });
    seen.insert(key, value);
    if mover == seat { value } else { value.reversed() }
}

/// Few colours and narrow fields make for passes, and for cells that nobody gets.
fn small_grids() -> impl Strategy<Value = Grid> {
    let shapes = select(&[(4, 4), (5, 3), (8, 2), (5, 4)][..]);
    (shapes, 3..=6_u8)
        .prop_flat_map(|((width, height), count)| {
            (Just(width), vec(0..count, width * height), 0..2_usize)
        })
        .prop_filter("the corners must differ", |(_, colours, _)| colours.first() != colours.last())
        .prop_map(|(width, colours, turn)| Grid::new(width, colours, Seat::BOTH[turn]))
}

#[test]
fn values_and_hints_agree_with_plain_minimax() {
    let values = RefCell::new(Vec::new());
    proptest!(cases(320), |(grid in small_grids())| {
        let mut seen = HashMap::new();
        let value = minimax(&grid, grid.turn, &mut seen);
        let mut best = grid.options(grid.turn);
        best.retain(|colour| minimax(&after(&grid, *colour), grid.turn, &mut seen) == value);
        assert_eq!(solved(&grid, &Effort::thorough()), (value, best.clone(), true));
        if values.borrow().len() % 8 == 0 && !best.is_empty() {
            let hint = filler(8, 7, 6).hint(&grid, &Effort::quick());
            assert!(hint.is_exact() && best.contains(hint.next_move().unwrap()));
        }
        values.borrow_mut().push(value);
    });
    let values = values.into_inner();
    assert!([Value::Loss, Value::Draw, Value::Win].iter().all(|value| values.contains(value)));
}

#[test]
fn a_move_absorbs_every_connected_cell_but_none_across_a_corner() {
    let grid = after(&read("top\n1223\n4324\n2435"), 2);
    assert_eq!(filler(8, 7, 6).write_position(&grid), "bottom\n2223\n4324\n2435");
    assert_eq!(grid.count(Seat::First), 4);
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut grid = read("top\n123\n453\n362");
    for (colour, reason) in [(1, "own-colour"), (2, "opponents-colour"), (5, "out-of-touch")] {
        let refusal = filler(8, 7, 6).apply(&mut grid, &colour, &mut Vec::new());
        assert!(refusal.unwrap_err().id().ends_with(reason));
    }
}

#[test]
fn a_side_with_no_colour_passes_and_cells_may_stay_free() {
    let grid = read("top\n1233\n2332");
    assert_eq!(grid.mover(), Some(Seat::Second));
    assert_eq!(solved(&grid, &Effort::thorough()), (Value::Loss, Vec::new(), true));

    assert_eq!(filler(8, 7, 6).status(&read("top\n1231\n2312")), Status::Drawn);
}

#[test]
fn the_small_field_is_proven_and_the_large_one_is_only_judged() {
    let small = filler(8, 7, 6).deal(&mut Rng::new(1));
    assert!(solved(&small, &Effort::thorough()).2);
    let (_, best, optimal) = solved(&filler(24, 16, 6).deal(&mut Rng::new(1)), &Effort::quick());
    assert_eq!((best.len(), optimal), (1, false));
}

proptest! {
    #![proptest_config(cases(30))]
    #[test]
    fn each_side_starts_with_one_cell_and_two_colours_to_choose_from(
        width in 4..34_usize,
        colours in 4..=8_u8,
        seed: u64,
    ) {
        let grid = filler(width, 7, colours).deal(&mut Rng::new(seed));
        for seat in Seat::BOTH {
            assert_eq!((grid.count(seat), grid.options(seat).len()), (1, 2));
        }
    }
}

#[test]
fn the_player_keeps_the_top_corner_when_the_computer_starts() {
    let variant = crate::find("filler").unwrap().variant(&[("first", "computer")]).unwrap();
    let game = Playthrough::new(&variant, 1).unwrap();
    assert!(game.attempt().is_computers_turn());
    assert_eq!(game.attempt().seat(), Seat::First);
}

#[test]
fn each_level_beats_the_one_below() {
    let game = filler(12, 9, 6);
    for (names, rounds) in
        [(["hard", "medium"], 8), (["medium", "greedy"], 40), (["greedy", "easy"], 40)]
    {
        // A small field often favours one seat under good play, so cells are counted, not wins.
        let margins = (0..rounds).map(|round| {
            let (mut rng, seat) = (Rng::new(round as u64 / 2), Seat::BOTH[round % 2]);
            let mut grid = game.deal(&mut rng);
            while let Some(mover) = grid.mover() {
                let mut player = game.player(names[usize::from(mover != seat)]);
                grid = after(&grid, player.choose(&game, &grid, &mut rng, &Effort::quick()));
            }
            grid.count(seat) as i32 - grid.count(seat.other()) as i32
        });
        assert!(margins.sum::<i32>() > 2 * rounds as i32, "{names:?}");
    }
}

#[test]
fn a_review_blames_random_play_and_spares_the_hints() {
    let variant = crate::find("filler").unwrap().variant(&[("width", "18"), ("height", "12")]);
    let (variant, effort) = (variant.unwrap(), Effort::quick());
    let translator = crate::Translator::new(Language::English);
    let reviewed = |choose: &mut dyn FnMut(&mut Playthrough) -> String| {
        let mut game = Playthrough::new(&variant, 1).unwrap();
        for _ in 0..8 {
            let step = choose(&mut game);
            game.play(&step).unwrap();
            game.reply(&effort).unwrap();
        }
        let mut reviewer = Reviewer::new(&game).unwrap();
        while reviewer.advance(&effort, &translator) {}
        let review = reviewer.review(&translator);
        let puzzles = reviewer.mistakes(&review, &effort).len();
        (review.moves.into_iter().filter(ReviewedMove::is_mistake).collect::<Vec<_>>(), puzzles)
    };
    let mut rng = Rng::new(1);
    let (mistakes, puzzles) =
        reviewed(&mut |game| rng.pick(&game.position().legal_moves()).unwrap().clone());
    assert!(mistakes.len() >= 3 && puzzles == 3, "{mistakes:?}");
    assert!(mistakes.iter().all(|it| !it.exact && it.comment.starts_with("seems to give up")));
    assert_eq!(reviewed(&mut |game| game.hint(&effort).next_move().unwrap().clone()), (vec![], 0));
}

#[test]
fn the_teacher_names_its_idea_and_marks_the_cells_that_show_it() {
    for (field, colour, idea, marked) in [
        ("14441 12334 35335 35535", 3, "deny", &[7, 8, 12, 13, 18][..]),
        ("33111 33411 25555 32222 11122", 5, "cut-off", &[2, 3, 4, 7, 8, 9]),
        ("25555 22222 43143 33222 53333", 4, "can-wait", &[1, 2, 3, 4]),
    ] {
        let hint = filler(8, 7, 6).teach(&read(&field.replace(' ', "\n")), None, &Effort::quick());
        let mut technique = hint.technique().unwrap().clone();
        technique.cells.order();
        assert_eq!(hint.next_move(), Some(&colour));
        assert_eq!((technique.id(), &technique.cells[..]), (idea, marked));
    }
}

#[test]
fn exactly_half_of_the_field_is_not_enough() {
    let status = |field| filler(8, 7, 6).part_status(&read(field), "half");
    assert_eq!(status("1111\n3342"), Status::Playing);
    assert_eq!(status("1111\n1342"), Status::Won);
    assert_eq!(status("1134\n2222"), Status::Lost);
}

mod on_a_phone {
    use super::*;
    use crate::Translator;
    use crate::engine::presenter::Presenter;
    use crate::engine::scene::*;
    use crate::games::view_testing::{board, phone};

    const WIDE: &str = "123456\n345612\n561234\n123465";

    #[test]
    fn a_wide_field_stands_upright_and_a_tap_plays_the_colour_that_it_shows() {
        let (game, translator) = (filler(6, 4, 6), Translator::new(Language::English));
        let (grid, view) = (read(WIDE), phone(&translator));
        let scene = game.scene(&grid, &view);
        let shown = board(scene.clone());
        assert_eq!((shown.columns, shown.rows), (4, 6));
        assert_eq!(
            shown.pieces.iter().map(|it| it.area).collect::<Vec<_>>(),
            [0, 23].map(|it| Area::cell(it, 4))
        );
        for (cell, look) in shown.cells.iter().enumerate() {
            let at = Area::cell(cell, 4).centre();
            let tapped = game.stroke(&grid, &mut Stroke::new(StrokePhase::Tapped, at, at), &view);
            let button = scene.choices.iter().find(|it| it.look.as_ref().unwrap().ink == look.ink);
            assert_eq!(tapped.as_ref(), button.map(|it| &it.action), "{cell}");
        }
    }

    #[test]
    fn a_moving_finger_only_shows_what_a_colour_would_bring() {
        let (game, translator) = (filler(6, 4, 6), Translator::new(Language::English));
        let mut stroke = Stroke::new(StrokePhase::Moving, Point::default(), Point::new(0.5, 1.5));
        let view = View { stroke: Some(stroke), ..phone(&translator) };
        assert_eq!(game.stroke(&read(WIDE), &mut stroke, &view), None);
        let cells = board(game.scene(&read(WIDE), &view)).cells;
        let lit: Vec<_> =
            (0..24).filter(|cell| cells[*cell].emphasis == Emphasis::Strong).collect();
        assert_eq!(lit, [4]);
    }

    #[test]
    fn two_players_are_both_named_at_the_end() {
        let translator = Translator::new(Language::English);
        let view = View { seat: None, ..phone(&translator) };
        let caption = filler(4, 4, 6).scene(&read("1111\n2222\n2222\n2222"), &view).caption;
        assert!(
            caption.contains("Player 1 has 4") && caption.contains("Player 2 has 12"),
            "{caption}"
        );
    }
}
