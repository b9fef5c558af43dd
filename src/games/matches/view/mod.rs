mod layout;
mod table;

use super::rules::{Event, Matches, Pile};
use crate::engine::seat::Role;
use crate::engine::view_prelude::*;
use layout::Layout;
use table::{FLARE_TICKS, Table};

/// The most buttons that fit one row of a phone. Beyond that, the matches themselves are numbered.
const MAX_BUTTONS: u32 = 7;

const fn tick(pitch: f32, after: f32) -> Note {
    Note::new(Wave::Triangle, pitch, 0.035, 0.6).after(after)
}

static CLATTER: [Note; 4] =
    [tick(1250.0, 0.0), tick(1580.0, 0.05), tick(1100.0, 0.09), tick(1420.0, 0.15)];
static ONE_TAKEN: Sound = Sound { name: "matches-one", notes: CLATTER.split_at(1).0 };
static MANY_TAKEN: Sound = Sound { name: "matches-many", notes: &CLATTER };
static STRUCK: Sound = Sound {
    name: "matches-struck",
    notes: &[
        Note::new(Wave::Noise, 3000.0, 0.14, 0.5).sliding_to(6000.0),
        Note::new(Wave::Noise, 1400.0, 0.5, 0.5).sliding_to(400.0).after(0.16),
    ],
};

impl Presenter for Matches {
    fn scene(&self, pile: &Pile, view: &View) -> Scene {
        let layout = Layout::new(pile, view);
        let table = Table { game: self, pile, layout: &layout, view };
        let is_drawn = view.surface.shape().is_some() && !view.on_paper;
        let has_buttons = !view.surface.touch || self.max_take <= MAX_BUTTONS;
        let mut scene =
            Scene::new(if is_drawn { table.drawn(!has_buttons) } else { table.plain() });
        scene.moving = is_drawn && pile.left == 0 && view.age < FLARE_TICKS;
        scene.takes_strokes = true;
        scene.omitted = &[Standard::Time, Standard::Moves];
        scene.caption = match view.stroke.map(|stroke| layout.swept(&stroke)) {
            Some(swept) if swept > self.max_take => view.say(&self.too_many(swept)),
            _ => caption(pile, view),
        };
        if pile.left == 0 && view.role(Seat::First) == Role::Computer {
            scene.notes.extend(self.foregone(pile.at_start).map(|why| view.say(&why)));
        }
        scene.description = say!(view, "matches-description", left = pile.left);
        scene.counters.push(
            Counter::new(say!(view, "matches-left"), pile.left)
                .with_gauge(pile.left as f32 / pile.at_start.max(1) as f32, Ink::Wood),
        );
        for count in (1..=self.max_take).filter(|_| has_buttons) {
            scene.choices.push(
                Choice::new(count, Action::play(count)).keyed(count).enabled(count <= pile.left),
            );
        }
        for count in 1..=self.max_take.min(layout.drawn) {
            let spot = Spot::new(layout.slot(layout.drawn - count), count, Action::play(count));
            let spot = if has_buttons { spot } else { spot.keyed(count) };
            scene.spots.push(spot.labelled(say!(view, "matches-take", count = count)));
        }
        scene
    }

    fn stroke(&self, pile: &Pile, stroke: &mut Stroke, view: &View) -> Option<Action> {
        (stroke.phase != StrokePhase::Moving).then(|| match Layout::new(pile, view).swept(stroke) {
            0 => Action::Refuse(msg!("matches-none-swept")),
            swept if swept > self.max_take => Action::Refuse(self.too_many(swept)),
            swept => Action::play(swept),
        })
    }

    fn marked_area(&self, _pile: &Pile, cell: usize, scene: &Scene, _view: &View) -> Option<Area> {
        scene.stage.piece_area(cell as u32)
    }

    fn present(&self, event: Event, pile: &Pile, effects: &mut Effects) {
        let Event::Took(count) = event;
        effects.cue(Cue::Own(match (pile.left, count) {
            (0, _) => &STRUCK,
            (_, 1) => &ONE_TAKEN,
            _ => &MANY_TAKEN,
        }));
        effects.remark(msg!("matches-remark", count = count, left = pile.left));
    }
}

impl Matches {
    fn too_many(&self, count: u32) -> Message {
        msg!("matches-too-many", count = count, most = self.max_take)
    }
}

fn caption(pile: &Pile, view: &View) -> String {
    let mover = pile.to_move.other();
    let (taker, count) =
        (msg!("matches-taker", who = view.role(mover)), pile.taken[mover as usize]);
    match (count, pile.left) {
        (0, _) => say!(view, "matches-how-many", turn = view.turn_of(pile.to_move)),
        (_, 0) => say!(view, "matches-took-last", taker = taker),
        _ => say!(
            view,
            "matches-took",
            taker = taker,
            count = count,
            turn = view.turn_of(pile.to_move)
        ),
    }
}
