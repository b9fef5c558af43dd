use super::rules::{Event, Lamps, LightsOut};
use crate::engine::view_prelude::*;

impl Presenter for LightsOut {
    fn scene(&self, lamps: &Lamps, view: &View) -> Scene {
        let mut board = Board::new(lamps.side, lamps.side, |cell| {
            if lamps.is_lit(cell) {
                Look::new(Shape::Ball, Ink::Yellow)
            } else {
                Look::new(Shape::Hole, Ink::Grey)
            }
        });
        board.rulers = true;
        let mut scene = Scene::new(board);
        let lit = (0..lamps.count()).filter(|cell| lamps.is_lit(*cell)).count();
        scene.counters.push(Counter::new(say!(view, "lights-out-lit"), lit));
        for cell in 0..lamps.count() {
            let name = lamps.name(cell);
            let label = say!(
                view,
                "lights-out-lamp",
                cell = name.to_string(),
                lit = u8::from(lamps.is_lit(cell))
            );
            let spot = Spot::new(Area::cell(cell, lamps.side), name, Action::play(name));
            scene.spots.push(spot.keyed(name).labelled(label));
        }
        scene
    }

    fn present(&self, event: Event, _lamps: &Lamps, effects: &mut Effects) {
        match event {
            Event::Pressed => effects.cue(Cue::Turn),
        }
    }
}
