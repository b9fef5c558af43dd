//! A varied track's stretches, and the table of the horses' strengths.

use super::horses::JOCKEY_INKS;
use super::layout::Layout;
use crate::engine::view_prelude::*;
use crate::games::horse_race::card::{Card, GROUNDS, STRETCHES};
use crate::games::horse_race::hints::horse_name;
use crate::games::horse_race::race::LENGTH;
use crate::games::horse_race::rules::{Phase, State};
use crate::games::scenery::{Scenery, units};

const GROUND_INKS: [Ink; 3] = [Ink::Sand, Ink::Green, Ink::Brown];
/// The first of each kind of piece.
pub const STRETCH_ID: u32 = 100;
const GROUND_ID: u32 = 110;
const TABLE_ID: u32 = 120;
/// The height of a line of words, which makes them at least 12 pixels on a phone.
const LINE: f32 = 3.6;

fn ground_name(ground: usize) -> Message {
    msg!(format!("horse-race-ground-{}", GROUNDS[ground]))
}

/// The track and the strengths in words.
pub fn description(card: &Card, view: &View) -> String {
    let track = card.track.map(|ground| view.say(&ground_name(ground))).join(", ");
    let mut sentences = vec![say!(view, "horse-race-track-is", track = track)];
    for (lane, [flat, hill, mud]) in card.strengths.into_iter().enumerate() {
        let (horse, lane) = (horse_name(lane), lane + 1);
        sentences.push(say!(
            view,
            "horse-race-strengths",
            horse = horse,
            lane = lane,
            flat = flat,
            hill = hill,
            mud = mud
        ));
    }
    sentences.join(" ")
}

/// Tints each stretch. A terminal tints only its edge, to keep the horses clear.
pub fn draw_ground(scenery: &mut Scenery, layout: Layout, card: &Card, camera: f32) {
    let length = units(LENGTH) / STRETCHES as f32;
    for (stretch, ground) in (0..).zip(card.track) {
        let edge = |stretch: u32| (stretch as f32 * length - camera).clamp(0.0, layout.width);
        let (left, width) = (edge(stretch), edge(stretch + 1) - edge(stretch));
        let look = Look::new(Shape::Flat, GROUND_INKS[ground]);
        let (top, height, look) = if layout.is_plain {
            (layout.rail + 1.0, 1.0, look)
        } else {
            (layout.rail + 2.0, 3.0 * layout.lane, look.emphasised(Emphasis::Dim))
        };
        if width > 0.0 {
            scenery.piece(GROUND_ID + stretch, Area::new(left, top, width, height), look);
        }
    }
}

/// The stretches in a row at the top and, until the pick, the strengths beside the horses.
pub fn draw_card(scenery: &mut Scenery, layout: Layout, card: &Card, state: &State, view: &View) {
    let (shape, line) = if layout.is_plain { (Shape::Flat, 2.0) } else { (Shape::Cell, LINE) };
    let gap = if layout.is_plain { 1.0 } else { 0.0 };
    let sign =
        |ground| Look::new(shape, GROUND_INKS[ground]).labelled(view.say(&ground_name(ground)));
    let width = layout.width / STRETCHES as f32;
    for (stretch, ground) in card.track.into_iter().enumerate() {
        let mut look = sign(ground);
        if state.phase == Phase::Running && stretch == state.race.stretch(state.pick) {
            look = look
                .clone()
                .labelled(format!("{} {}", look.label, card.strengths[state.pick][ground]));
            look.emphasis = Emphasis::Strong;
        }
        let area = Area::new(stretch as f32 * width, 0.4 - 0.4 * gap, width - gap, line);
        scenery.piece(STRETCH_ID + stretch as u32, area, look);
    }
    if state.phase != Phase::Picking {
        return;
    }
    let left = layout.start_x + 1.0 + gap;
    let (column, mut id) = ((layout.width - left - 0.3) / 3.0, TABLE_ID);
    let mut cell = |first: usize, columns: f32, y: f32, look: Look| {
        // A terminal's row is two units high.
        let y = if layout.is_plain { (y / 2.0).floor() * 2.0 } else { y };
        id += 1;
        scenery.piece(
            id,
            Area::new(left + first as f32 * column, y, columns * column - gap, line),
            look,
        );
    };
    for ground in 0..3 {
        cell(ground, 1.0, layout.lane_area(0).y - line, sign(ground));
    }
    for (lane, strengths) in card.strengths.into_iter().enumerate() {
        let y = layout.lane_area(lane).centre().y;
        let name = view.say(&horse_name(lane));
        cell(0, 3.0, y - line, Look::new(shape, JOCKEY_INKS[lane]).labelled(name));
        for (ground, strength) in strengths.into_iter().enumerate() {
            cell(ground, 1.0, y, Look::new(shape, GROUND_INKS[ground]).labelled(strength));
        }
    }
}
