use proptest::proptest;

use super::clues::{CELLS, LINES, cells_of, contains};
use super::odds::{CERTAIN, Odds};
use super::rules::{FoxHunt, Hunt, Step};
use crate::engine::view_prelude::*;
use crate::testing::cases;
use crate::{Playthrough, Position, Translator};

const GAME: FoxHunt = FoxHunt { foxes: 8 };

fn read(text: &str) -> Result<Hunt, Error> {
    GAME.read_position(Block::parse(text, GAME.form())?)
}

fn position(text: &str) -> Position {
    crate::find("fox-hunt").unwrap().variant(&[]).unwrap().read(text).unwrap()
}

fn searched_at_random(foxes: usize, searches: usize, seed: u64) -> Hunt {
    let mut rng = Rng::new(seed);
    let mut hunt = FoxHunt { foxes }.deal(&mut rng);
    let mut cells: Vec<usize> = (0..CELLS).collect();
    rng.shuffle(&mut cells);
    for cell in &cells[..searches] {
        hunt.search(*cell);
    }
    hunt
}

/// The same searches, with the foxes still hidden put at `hidden` instead.
fn moved(hunt: &Hunt, hidden: &[u8]) -> Hunt {
    let hidden = hidden.iter().map(|fox| usize::from(*fox));
    let mut other = Hunt::new(hunt.clues.found.iter().copied().chain(hidden).collect());
    for bearing in &hunt.clues.bearings {
        other.search(bearing.cell);
    }
    other
}

#[test]
fn a_bearing_counts_each_fox_on_the_lines_once_and_never_changes() {
    // Two in the cell, one each on the row, column and diagonals, and two a knight's move away.
    let mut hunt = read("foxes c3 c3 j3 c10 j10 a5 d5 e4").unwrap();
    assert_eq!((hunt.search(22).foxes, hunt.clues.missing), (6, 6));
    assert_eq!(hunt.search(0).foxes, 4);
    assert_eq!((LINES[0].count_ones(), LINES[44].count_ones()), (28, 36));
}

fn check_chances(hunt: &Hunt) {
    let (clues, mut hits, mut total) = (&hunt.clues, [0_u64; CELLS], 0);
    let (searched, missing) = (clues.searched(), clues.missing as u32);
    let needs: Vec<_> =
        clues.bearings.iter().map(|it| (LINES[it.cell], clues.unexplained(*it))).collect();
    for number in 0..CELLS.pow(missing) {
        let foxes = &[number % 100, number / 100 % 100, number / 10_000][..clues.missing];
        let on = |cells| foxes.iter().filter(|fox| contains(cells, **fox)).count();
        if on(searched) == 0 && needs.iter().all(|(cells, hidden)| on(*cells) == *hidden) {
            total += 1;
            for (index, fox) in foxes.iter().enumerate() {
                hits[*fox] += u64::from(!foxes[..index].contains(fox));
            }
        }
    }
    let chances =
        hits.map(|hits| ((hits * u64::from(CERTAIN) / total) as u32).max((hits > 0).into()));
    assert_eq!((hunt.odds().chances, hunt.odds().exact), (chances, true), "{clues:?}");
}

proptest! {
    #![proptest_config(cases(1))]
    #[test]
    fn chances_agree_with_trying_every_placement(seeds: [u64; 9]) {
        for (searches, seed) in [0, 1, 2, 3, 4, 5, 7, 9, 14].into_iter().zip(seeds) {
            check_chances(&searched_at_random(3, searches, seed));
        }
    }
}

proptest! {
    #![proptest_config(cases(1))]
    #[test]
    fn samples_fit_the_bearings_and_no_fox_is_ever_ruled_out(seeds: [u64; 20]) {
        for (searches, seed) in (0..60).step_by(3).zip(seeds) {
            let hunt = searched_at_random(8, searches, seed);
            let Odds { chances, samples, exact } = hunt.odds();
            for fox in &hunt.hidden {
                assert!(contains(hunt.clues.open(), *fox), "{hunt:?}");
                assert!(chances[*fox] > 0 || !exact, "{hunt:?}");
            }
            for sample in samples.iter().take(20).filter(|_| *exact) {
                assert_eq!(moved(&hunt, sample).clues, hunt.clues);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(1))]
    #[test]
    fn moving_the_hidden_foxes_never_changes_a_hint_or_what_is_shown(seeds: [u64; 12]) {
        let (translator, mut differing) = (Translator::new(Language::English), 0);
        for (searches, seed) in seeds.into_iter().enumerate() {
            let hunt = searched_at_random(8, searches, seed);
            let Some(elsewhere) = hunt.odds().samples.first() else { continue };
            let other = moved(&hunt, elsewhere);
            let [one, two] = [&hunt, &other].map(|hunt| position(&GAME.write_position(hunt)));
            differing += usize::from(one.to_string() != two.to_string());
            assert_eq!(one.hint(&Effort::quick()), two.hint(&Effort::quick()));
            assert_eq!(one.seen_by(Seat::First), two.seen_by(Seat::First));
            for mode in 0..8 {
                let view = View { mode, ..View::still(&translator) };
                assert_eq!(one.scene(&view), two.scene(&view));
                assert_eq!(one.scene(&view).assists, mode > 1);
            }
        }
        assert!(differing >= 8);
    }
}

#[test]
fn hints_find_the_foxes_quickly_and_exact_ones_never_miss() {
    let mut moves = 0;
    for seed in 0..5 {
        let mut hunt = GAME.deal(&mut Rng::new(seed));
        while GAME.status(&hunt) == Status::Playing {
            let advice = GAME.hint(&GAME.conceal(&hunt, Seat::First), &Effort::quick());
            let missing = hunt.clues.missing;
            GAME.apply(&mut hunt, advice.next_move().unwrap(), &mut Vec::new()).unwrap();
            assert!(hunt.clues.missing < missing || !advice.is_exact());
            moves += 1;
        }
    }
    assert!(moves <= 95, "{moves}");
}

#[test]
fn marks_come_and_go_and_cost_no_move() {
    let variant = crate::find("fox-hunt").unwrap().variant(&[]).unwrap();
    let mut game = Playthrough::from_position(&variant, "foxes j9 a2", 0).unwrap();
    for step in ["mark:c7", "mark d4", "mark:e5", "MARK:C7", "e5", "a2"] {
        game.play(step).unwrap();
    }
    assert_eq!(game.moves(), 2);
    assert_eq!(game.position().seen_by(Seat::First), "foxes a2 ?\nbearings e5=0 a2=1\nmarks d4");
    assert_eq!(GAME.read_move("mark:d4"), Ok(Step::Mark(CellName::of(33, 10))));
}

#[test]
fn shading_follows_from_single_bearings() {
    let open = |text| cells_of(read(text).unwrap().clues.open()).count();
    assert_eq!(open("foxes b3 c5 bearings a1"), 100 - 28);
    assert_eq!(open("foxes a3 c3 bearings a1"), 27);
    assert_eq!(open("foxes a3 c5 bearings a1"), 99);
}

#[test]
fn positions_that_contradict_themselves_are_refused() {
    for (text, fault) in [
        ("foxes a1 ?", "fox-hunt-unseen-foxes"),
        ("bearings a1=0", "fox-hunt-bad-count"),
        ("foxes a1 bearings b2=0", "fox-hunt-wrong-bearing"),
        ("foxes a1 bearings b2 b2", "fox-hunt-repeated"),
        ("foxes k1", "cell-off-board"),
    ] {
        assert_eq!(read(text).unwrap_err().cause().id(), fault);
    }
}

#[test]
fn foxes_that_share_a_cell_are_each_drawn() {
    let translator = Translator::new(Language::English);
    let foxes_at = |cell, surface| {
        let mut hunt = position("foxes a1 c3 c3 j9");
        hunt.play(cell).unwrap();
        let scene = hunt.scene(&View { surface, ..View::still(&translator) });
        let looks = scene.stage.pieces().iter().flat_map(Piece::flatten);
        looks.filter_map(|(look, _)| Some(look.sprite?.glyph)).collect::<String>()
    };
    assert_eq!(["a1", "c3"].map(|cell| foxes_at(cell, Surface::default())), ["▼", "▼▼"]);
    assert_eq!(["a1", "c3"].map(|cell| foxes_at(cell, Surface::terminal(80, 24))), ["▼", "W"]);
}

#[test]
fn a_deduced_fox_is_there_in_every_placement_that_fits() {
    let mut met = std::collections::BTreeSet::new();
    for seed in 0..400 {
        let hunt = searched_at_random(1 + seed as usize % 4, 4 + seed as usize % 7, seed);
        if let Some(found) = super::deduction::deduce(&hunt.clues) {
            assert_eq!(hunt.odds().chances[found.cell], CERTAIN, "{} in {hunt:?}", found.name);
            met.insert(found.name);
        }
    }
    assert!(met.len() >= 6, "{met:?}");
}

fn judged(text: &str, step: &str) -> Judgement {
    let (before, mut after) = (position(text), position(text));
    after.play(step).unwrap();
    before.judge(step, &after, &Effort::quick()).unwrap()
}

#[test]
fn a_review_blames_a_sure_fox_passed_over_and_a_useless_search_but_not_bad_luck() {
    let passed_over = judged("foxes e5\nbearings e9 e2 h2", "a1");
    assert_eq!((passed_over.verdict, passed_over.good), (Verdict::Wasteful, vec!["e5".to_owned()]));

    // The fox is at c1, c9 or g6. From j10 none of them is seen.
    let three_left = "foxes c1\nbearings g5 b5 c10";
    assert_eq!(judged(three_left, "c9").verdict, Verdict::Best);
    let useless = judged(three_left, "j10");
    assert_eq!(useless.verdict, Verdict::Wasteful);
    assert!(!useless.exact && useless.good.contains(&"g6".to_owned()));
}
