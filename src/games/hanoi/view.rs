use super::rules::{PEGS, Peg, Towers};
use crate::engine::view_prelude::*;

/// Field units are terminal pixels at 80×24, where two of them make a row of text.
const LANE: f32 = 17.0;
/// How far a peg rises above a full tower.
const TIP: f32 = 2.0;
const BASE_HEIGHT: f32 = 2.0;
/// Pegs are tall enough for this many rings at least, or a small tower would look squat.
const MIN_PEG: usize = 5;
const INKS: [Ink; 8] =
    [Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Cyan, Ink::Blue, Ink::Purple, Ink::Pink];
/// Rings have their own numbers as ids; the stand's parts come after them.
const STAND_ID: u32 = 100;

fn lane_left(peg: Peg) -> f32 {
    f32::from(peg - 1) * (LANE + 1.0)
}

/// A bar of `width` in the middle of a peg's lane.
fn on_peg(peg: Peg, top: f32, width: f32, height: f32) -> Area {
    Area::new(lane_left(peg) + (LANE - width) / 2.0, top, width, height)
}

fn stand(floor: f32, width: f32, target: Peg, view: &View) -> Vec<Piece> {
    let mut parts = Vec::new();
    for peg in PEGS {
        let pole = on_peg(peg, 0.0, 1.0, floor + 1.0);
        parts.push((pole, Look::new(Shape::Bar, Ink::Wood)));
    }
    parts.push((Area::new(0.0, floor, width, BASE_HEIGHT), Look::new(Shape::Bar, Ink::Brown)));
    for peg in PEGS {
        let name = if peg == target {
            Look::text(say!(view, "hanoi-goal-peg", peg = peg), Ink::Accent)
        } else {
            Look::text(peg, Ink::Text)
        };
        parts.push((on_peg(peg, floor + BASE_HEIGHT, LANE, 2.0), name));
    }
    let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
    (STAND_ID..).zip(parts).map(piece).collect()
}

pub fn scene(towers: &Towers, view: &View) -> Scene {
    let rings = towers.pegs.len();
    let thickness = if rings <= 8 { 4.0 } else { 2.0 };
    let floor = TIP + rings.max(MIN_PEG) as f32 * thickness;
    let mut field = Field::new(lane_left(3) + LANE, floor + BASE_HEIGHT + 2.0, None);
    field.pieces = stand(floor, field.width, towers.target, view);
    let widening = (LANE - 3.0) / (rings.max(2) - 1) as f32;
    let mut spots = Vec::new();
    let mut in_words = Vec::new();
    for peg in PEGS {
        let mut numbers = Vec::new();
        for (level, ring) in towers.rings_on(peg).rev().enumerate() {
            let top = floor - (level + 1) as f32 * thickness;
            let width = LANE - (rings - 1 - ring) as f32 * widening.min(4.0);
            let look = Look::new(Shape::Bar, INKS[ring % INKS.len()]).labelled(ring + 1);
            let piece = Piece::new(ring as u32, on_peg(peg, top, width, thickness), look);
            field.pieces.push(piece.moving(Motion::Lift));
            numbers.push((ring + 1).to_string());
        }
        let label =
            say!(view, "hanoi-peg", peg = peg, count = numbers.len(), rings = numbers.join(", "));
        let lane = on_peg(peg, 0.0, LANE, field.height);
        spots.push(Spot::new(lane, peg, Action::Pick).keyed(peg).labelled(label.clone()));
        in_words.push(label);
    }
    // A steady order of drawing, with the smaller rings in front.
    field.pieces.order_by_key(|piece| (piece.id < STAND_ID).then(|| STAND_ID - piece.id));

    let mut scene = Scene::new(field);
    let settled = towers.settled();
    scene.spots = spots;
    scene.description = in_words.join(" ");
    scene.caption = say!(
        view,
        if settled == rings { "hanoi-done" } else { "hanoi-prompt" },
        peg = towers.target
    );
    scene.counters.push(
        Counter::new(say!(view, "hanoi-settled"), format!("{settled}/{rings}"))
            .with_gauge(settled as f32 / rings as f32, Ink::Green),
    );
    scene
}
