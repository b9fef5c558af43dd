mod stand;

use std::f32::consts::PI;

use super::rules::{Event, Hanoi, Move, PEGS, Peg, Towers};
use crate::engine::view_prelude::*;
use stand::Stand;

const INKS: [Ink; 8] =
    [Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Cyan, Ink::Blue, Ink::Purple, Ink::Pink];
/// Between the ids of the rings and those of the stand.
const GHOST_ID: u32 = 99;
/// In ticks: the last ring comes down, and then the tower stretches like a spring.
const LANDING: u32 = 24;
const SPRING: u32 = 40;

static KNOCK: Sound = Sound {
    name: "hanoi-knock",
    notes: &[
        Note::new(Wave::Noise, 900.0, 0.03, 0.3).after(0.2),
        Note::new(Wave::Sine, 240.0, 0.08, 0.9).sliding_to(150.0).after(0.2),
    ],
};

fn look(ring: usize) -> Look {
    Look::new(Shape::Bar, INKS[ring % INKS.len()]).labelled(ring + 1)
}

/// The largest first, so that the order of drawing stays the same from move to move.
fn rings(towers: &Towers, stand: &Stand, spring: Option<f32>) -> Vec<Piece> {
    let count = towers.pegs.len();
    let piece = |ring: usize| {
        let peg = towers.pegs[ring];
        let level = towers.rings_on(peg).filter(|other| *other > ring).count();
        let mut area = stand.ring(ring, peg, level);
        let Some(part) = spring else {
            return Piece::new(ring as u32, area, look(ring)).moving(Motion::Lift);
        };
        let stretch = (2.0 * PI * part).sin().abs() * (1.0 - part);
        area.y -= stretch * 1.6 * area.height * (level + 1) as f32 / count as f32;
        Piece::new(ring as u32, area, look(ring)).moving(Motion::Instant)
    };
    (0..count).rev().map(piece).collect()
}

/// Where the hinted ring would lie, since the marks on two pegs do not say which is which.
fn ghost(game: &Hanoi, towers: &Towers, stand: &Stand, view: &View) -> Option<Piece> {
    let step = game.read_move(view.hinted?).ok()?;
    let ring = towers.ring_for(step).ok()?;
    let area = stand.ring(ring, step.to, towers.rings_on(step.to).count());
    Some(Piece::new(GHOST_ID, area, look(ring).emphasised(Emphasis::Ghost)).moving(Motion::Instant))
}

fn spot(towers: &Towers, peg: Peg, stand: &Stand, view: &View) -> Spot {
    let numbers: Vec<_> = towers.rings_on(peg).rev().map(|ring| (ring + 1).to_string()).collect();
    let label =
        say!(view, "hanoi-peg", peg = peg, count = numbers.len(), rings = numbers.join(", "));
    let spot = Spot::new(stand.lane(peg), peg, Action::Pick).keyed(peg).labelled(label);
    let Some(top) = towers.rings_on(peg).next() else { return spot };
    let is_legal = |to: &Peg| towers.ring_for(Move { from: peg, to: *to }).is_ok();
    spot.dragging(top as u32, PEGS.into_iter().filter(is_legal).map(|to| stand.lane(to)).collect())
}

impl Presenter for Hanoi {
    fn scene(&self, towers: &Towers, view: &View) -> Scene {
        let (count, settled) = (towers.pegs.len(), towers.settled());
        let stand = Stand::new(count, view.surface, view.on_paper);
        let is_ending = settled == count && view.age != u32::MAX;
        let spring = view.age.checked_sub(LANDING).filter(|_| is_ending);
        let spring = spring.map(|ticks| (ticks as f32 / SPRING as f32).min(1.0));
        let mut field = stand.field(towers.target, view);
        field.pieces.extend(ghost(self, towers, &stand, view));
        field.pieces.extend(rings(towers, &stand, spring));

        let mut scene = Scene::new(field);
        scene.moving = is_ending && view.age < LANDING + SPRING;
        scene.spots = PEGS.map(|peg| spot(towers, peg, &stand, view)).into();
        let in_words: Vec<_> = scene.spots.iter().map(|spot| spot.label.as_str()).collect();
        scene.description = in_words.join(" ");
        let prompt = if view.surface.touch { "hanoi-prompt-touch" } else { "hanoi-prompt" };
        // A level's part is the largest ring alone.
        let wanted = if view.part.is_some() { 1 } else { count };
        let settled = settled.min(wanted);
        let caption = match (view.part, settled == wanted) {
            (None, false) => prompt,
            (None, true) => "hanoi-done",
            (Some(_), false) => "hanoi-prompt-largest",
            (Some(_), true) => "hanoi-largest-done",
        };
        scene.caption = say!(view, caption, peg = towers.target);
        scene.counters.push(
            Counter::new(say!(view, "hanoi-settled"), format!("{settled}/{wanted}"))
                .with_gauge(settled as f32 / wanted as f32, Ink::Green),
        );
        scene
    }

    /// A technique's cells are rings.
    fn marked_area(&self, _: &Towers, ring: usize, scene: &Scene, _: &View) -> Option<Area> {
        scene.stage.piece_area(ring as u32)
    }

    fn present(&self, event: Event, towers: &Towers, effects: &mut Effects) {
        let Event::Moved { ring, step, settled } = event;
        // As on a xylophone, a smaller ring sounds higher.
        effects.cue(Cue::Note(11_usize.saturating_sub(ring) as u8));
        effects.cue(Cue::Own(&KNOCK));
        if settled {
            let count = towers.pegs.len();
            let area =
                Stand::new(count, effects.surface, false).ring(ring, step.to, count - 1 - ring);
            effects.burst(area, INKS[ring % INKS.len()], "");
        }
        effects.remark(msg!("hanoi-remark", ring = ring + 1, from = step.from, to = step.to));
    }
}
