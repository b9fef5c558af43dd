use super::rules::{Event, Hanoi, Move, PEGS, Peg, Towers};
use crate::engine::view_prelude::*;

/// Field units are terminal pixels at 80×24, where two of them make a row of text.
const LANE_WIDTH: f32 = 17.0;
/// How far a peg rises above a full tower.
const TIP_HEIGHT: f32 = 2.0;
const BASE_HEIGHT: f32 = 2.0;
/// Pegs are tall enough for this many rings at least, or a small tower would look squat.
const MIN_PEG_RINGS: usize = 5;
const INKS: [Ink; 8] =
    [Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Cyan, Ink::Blue, Ink::Purple, Ink::Pink];
/// Rings have their own numbers as ids; the stand's parts come after them.
const STAND_ID: u32 = 100;

fn lane_left(peg: Peg) -> f32 {
    f32::from(peg - 1) * (LANE_WIDTH + 1.0)
}

/// A bar of `width` in the middle of a peg's lane.
fn on_peg(peg: Peg, top: f32, width: f32, height: f32) -> Area {
    Area::new(lane_left(peg) + (LANE_WIDTH - width) / 2.0, top, width, height)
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
        parts.push((on_peg(peg, floor + BASE_HEIGHT, LANE_WIDTH, 2.0), name));
    }
    let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
    (STAND_ID..).zip(parts).map(piece).collect()
}

impl Presenter for Hanoi {
    fn scene(&self, towers: &Towers, view: &View) -> Scene {
        let rings = towers.pegs.len();
        let thickness = if rings <= 8 { 4.0 } else { 2.0 };
        let floor = TIP_HEIGHT + rings.max(MIN_PEG_RINGS) as f32 * thickness;
        let mut field = Field::new(lane_left(3) + LANE_WIDTH, floor + BASE_HEIGHT + 2.0, None);
        field.pieces = stand(floor, field.width, towers.target, view);
        let widening = (LANE_WIDTH - 3.0) / (rings.max(2) - 1) as f32;
        let lane = |peg| on_peg(peg, 0.0, LANE_WIDTH, field.height);
        let mut spots = Vec::new();
        let mut in_words = Vec::new();
        for peg in PEGS {
            let mut numbers = Vec::new();
            for (level, ring) in towers.rings_on(peg).rev().enumerate() {
                let top = floor - (level + 1) as f32 * thickness;
                let width = LANE_WIDTH - (rings - 1 - ring) as f32 * widening.min(4.0);
                let look = Look::new(Shape::Bar, INKS[ring % INKS.len()]).labelled(ring + 1);
                let piece = Piece::new(ring as u32, on_peg(peg, top, width, thickness), look);
                field.pieces.push(piece.moving(Motion::Lift));
                numbers.push((ring + 1).to_string());
            }
            let label = say!(
                view,
                "hanoi-peg",
                peg = peg,
                count = numbers.len(),
                rings = numbers.join(", ")
            );
            let mut spot =
                Spot::new(lane(peg), peg, Action::Pick).keyed(peg).labelled(label.clone());
            if let Some(top) = towers.rings_on(peg).next() {
                let is_legal = |to: &Peg| towers.ring_for(Move { from: peg, to: *to }).is_ok();
                spot = spot
                    .dragging(top as u32, PEGS.into_iter().filter(is_legal).map(lane).collect());
            }
            spots.push(spot);
            in_words.push(label);
        }
        // The order of drawing stays the same from move to move, with smaller rings in front.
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

    fn present(&self, event: Event, _towers: &Towers, effects: &mut Effects) {
        let Event::Moved { ring, step, settled } = event;
        effects.cue(if settled { Cue::Good } else { Cue::Place });
        effects.remark(msg!("hanoi-remark", ring = ring + 1, from = step.from, to = step.to));
    }
}
