use std::collections::BTreeSet;

use ihroteka::engine::scene::{
    Action, Ink, Look, Medium, Scene, Spot, Sprite, Stage, Surface, View,
};
use ihroteka::engine::text::MISSING;
use ihroteka::{Language, Position};

use crate::{TRANSLATORS, assert_worded, classic, games, variants, wander};

const PHONE: Surface = Surface { medium: Medium::Vector, width: 378, height: 500, touch: true };

/// Checks a position's scene in both languages, and in each mode that it offers.
pub fn check(position: &Position) {
    for translator in TRANSLATORS.iter() {
        let still = View::still(translator);
        let scene = position.scene(&still);
        let modes = scene.choices.iter().filter_map(|choice| match choice.action {
            Action::Mode(mode) => Some(View { mode, ..still }),
            _ => None,
        });
        for view in modes.chain([
            still,
            View { age: 0, surface: PHONE, ..still },
            View { surface: Surface { width: 420, height: 280, ..PHONE }, ..still },
            View { surface: Surface::terminal(80, 24), ..still },
            View { seat: None, on_paper: true, ..still },
        ]) {
            let scene = position.scene(&view);
            assert!(!(scene.moving && view.age == u32::MAX), "never settles: {position:?}");
            check_scene(&scene, position);
        }
    }
}

fn check_scene(scene: &Scene, position: &Position) {
    let words = [&scene.caption, &scene.description]
        .into_iter()
        .chain(&scene.notes)
        .chain(scene.counters.iter().flat_map(|counter| [&counter.label, &counter.value]))
        .chain(scene.panels.iter().map(|panel| &panel.title))
        .chain(scene.legend.iter().map(|(_, meaning)| meaning))
        .chain(scene.spots.iter().map(|spot| &spot.label))
        .chain(scene.choices.iter().map(|choice| &choice.label))
        .chain(scene.bindings.iter().map(|binding| &binding.label));
    for text in words {
        assert!(
            !text.contains(MISSING) && !text.contains(char::is_control),
            "{text:?} in {position:?}"
        );
    }
    let (width, height) = scene.stage.size();
    assert!(width > 0.0 && height > 0.0, "{position:?}");
    let pieces = scene.stage.pieces();
    let ids: BTreeSet<_> = pieces.iter().map(|piece| piece.id).collect();
    assert_eq!(ids.len(), pieces.len(), "two pieces share an id: {position:?}");
    for spot in &scene.spots {
        let centre = spot.area.centre();
        assert!(
            (0.0..=width).contains(&centre.x) && (0.0..=height).contains(&centre.y),
            "{spot:?}"
        );
    }
    let cells: &[Look] = if let Stage::Board(board) = &scene.stage { &board.cells } else { &[] };
    let sprites =
        cells.iter().chain(pieces.iter().map(|piece| &piece.look)).filter_map(|look| look.sprite);
    let mut checked = BTreeSet::new();
    sprites.filter(|sprite| checked.insert(sprite.name)).for_each(check_sprite);
}

fn check_sprite(sprite: &Sprite) {
    let name = sprite.name;
    assert!((1..=2).contains(&sprite.glyph.chars().count()), "{name}");
    assert!(sprite.size().0 > 0.0 && sprite.size().1 > 0.0, "{name} needs a viewBox from 0 0");
    for art in sprite.pixels {
        assert!(art.iter().all(|row| row.len() == art[0].len()), "{name} has ragged pixel art");
        let known = |pixel| ".#".contains(pixel) || Ink::of_pixel(pixel).is_some();
        assert!(art.concat().chars().all(known), "{name} has an unknown pixel");
    }
    for colour in sprite.svg.split("var(--").skip(1).filter_map(|rest| rest.split(')').next()) {
        let ink = colour.trim_end_matches("-light").trim_end_matches("-dark");
        assert!(ink == "own" || Ink::all().any(|known| known.name() == ink), "{name}: {colour}");
    }
}

#[test]
fn scenes_and_remarks_are_sound_and_translated() {
    for entry in games() {
        for language in Language::ALL {
            check(&entry.preview(*language).unwrap());
        }
        for variant in variants(entry) {
            wander(&variant, 10, |game| {
                check(game.position());
                game.effects().remarks.drain(..).for_each(|remark| assert_worded(&remark));
            });
        }
    }
}

#[test]
fn a_drag_names_its_pieces_and_exactly_the_legal_places_to_drop_them() {
    for variant in games().map(classic) {
        wander(&variant, 12, |game| {
            let (position, scene) =
                (game.position(), game.position().scene(&View::still(&TRANSLATORS[0])));
            let picks = || scene.spots.iter().filter(|spot| spot.action == Action::Pick);
            for from in &scene.spots {
                let Some(drag) = &from.drag else { continue };
                let is_shown = |id: &u32| scene.stage.pieces().iter().any(|piece| piece.id == *id);
                assert!(drag.pieces.iter().all(is_shown), "{from:?} in {position:?}");
            }
            for from in picks() {
                let is_legal = |to: &&Spot| {
                    position.clone().play(&format!("{}:{}", from.name, to.name)).is_ok()
                };
                let legal: Vec<_> = picks().filter(is_legal).map(|to| to.area).collect();
                let targets = from.drag.as_ref().map_or(&[][..], |drag| &drag.targets);
                let agree =
                    legal.len() == targets.len() && legal.iter().all(|it| targets.contains(it));
                assert!(agree, "{from:?} should have {legal:?} in {position:?}");
            }
        });
    }
}
