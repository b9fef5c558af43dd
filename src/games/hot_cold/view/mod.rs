mod layout;
mod picture;

use super::beach::{MAX_WARMTH, Place};
use super::rules::{Event, Find, HotCold, State};
use crate::engine::view_prelude::*;
use crate::games::scenery::{Scenery, idle_clock, make_room_for_result, stars, surface_of};
use layout::Layout;
use picture::{
    PRIZE_TICKS, draw_detector, draw_finds, draw_prize, draw_ripple, draw_thermometer, seaside,
};

/// The [`View::mode`] in which the meter shows although there is sound.
const METER_ON: u32 = 1;
const KEY_REPEAT: Repeat = Repeat { delay: 8, every: 4 };
/// Quick enough for the detector to stay with a finger.
const FINGER_REPEAT: Repeat = Repeat { delay: 8, every: 3 };

/// A spade in the sand, and then coins.
static TREASURE: Sound = Sound {
    name: "Treasure",
    notes: &[
        Note::new(Wave::Noise, 1500.0, 0.12, 0.7).sliding_to(600.0),
        Note::new(Wave::Sine, 1568.0, 0.2, 0.6).after(0.18),
        Note::new(Wave::Sine, 2093.0, 0.2, 0.6).after(0.3),
        Note::new(Wave::Sine, 1760.0, 0.2, 0.6).after(0.42),
        Note::new(Wave::Sine, 2637.0, 0.4, 0.6).after(0.54),
    ],
};

/// Each band of warmth: where it starts, its name in messages, and its colour.
const BANDS: [(i32, &str, Ink); 5] = [
    (800, "burning", Ink::Red),
    (680, "hot", Ink::Orange),
    (560, "warm", Ink::Yellow),
    (440, "cool", Ink::Cyan),
    (0, "cold", Ink::Blue),
];

fn band(warmth: i32) -> (i32, &'static str, Ink) {
    BANDS.into_iter().find(|band| warmth >= band.0).unwrap_or(BANDS[4])
}

/// How warm it is, and which way that is going.
fn warmth_message(state: &State) -> Message {
    msg!("hot-cold-feeling", band = band(state.now().warmth).1, trend = state.trend())
}

fn found_message(find: Find) -> Message {
    msg!(
        "hot-cold-found",
        stars = stars(find.stars()),
        steps = find.steps,
        shortest = find.shortest
    )
}

impl Presenter for HotCold {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let playing = self.status(state) == Status::Playing;
        let touch = view.surface.touch;
        // A page cannot tell that a phone's silent switch is muting it.
        let metered = touch || !view.audible || view.mode == METER_ON;
        let (now, fresh_find) = (state.now(), state.finds.last().filter(|_| state.steps < 10));
        let share = now.warmth as f32 / MAX_WARMTH as f32;
        let layout = Layout::of(self.beach, surface_of(view));
        let prize = state.finds.last().filter(|_| !playing && !layout.is_plain);

        let mut scenery = seaside(layout, idle_clock(view, state.clock));
        draw_footprints(&mut scenery, layout, state, metered);
        draw_finds(
            &mut scenery,
            layout,
            &state.finds[..state.finds.len() - usize::from(prize.is_some())],
        );
        if metered && prize.is_none() {
            draw_thermometer(&mut scenery, layout, now.warmth, band(now.warmth).2, view);
        }
        if let Some(find) = prize {
            draw_prize(&mut scenery, layout, *find, view.age);
        }
        if playing {
            draw_search(&mut scenery, layout, state, metered, view);
        }

        let mut scene = Scene::new(scenery.field);
        scene.moving = prize.is_some() && view.age < PRIZE_TICKS;
        scene.tone = playing.then_some(share);
        scene.caption = match fresh_find {
            _ if !playing => say!(view, "hot-cold-won"),
            Some(find) => say!(view, "hot-cold-next", stars = stars(find.stars())),
            None if metered && state.steps > 0 => view.say(&warmth_message(state)),
            None => say!(view, if metered { "hot-cold-watch" } else { "hot-cold-listen" }),
        };
        scene.description =
            say!(view, "hot-cold-description", x = now.at.x, y = now.at.y, warmth = now.warmth);
        if !playing && !scene.moving {
            scene.notes.extend(state.finds.last().map(|find| view.say(&found_message(*find))));
            let more = say!(view, "hot-cold-try-more", level = self.level(state.round));
            scene.notes.extend((!touch).then_some(more));
        }
        scene.omitted = &[Standard::Time, Standard::Undo];
        if self.rounds > 1 {
            let found = format!("{}/{}", state.round - 1, self.rounds);
            scene.counters.push(Counter::new(say!(view, "hot-cold-treasures"), found));
        } else {
            // It is 0 until the end, and the result then gives it.
            scene.omitted = &[Standard::Time, Standard::Undo, Standard::Score];
        }
        if self.rounds > 1 || !touch {
            scene.counters.push(Counter::new(say!(view, "setting-level"), self.level(state.round)));
        }
        if metered && layout.is_plain {
            let warmth =
                Counter::new(say!(view, "hot-cold-warmth"), format!("{}°", now.warmth / 10));
            scene.counters.push(warmth.with_gauge(share, band(now.warmth).2));
        }
        if !touch {
            let toggle = Action::Mode(if view.mode == METER_ON { 0 } else { METER_ON });
            let meter = Choice::new(say!(view, "hot-cold-meter"), toggle).keyed('t');
            scene.choices.push(meter.active(metered));
        }
        scene.bindings = Binding::arrows(view, if touch { FINGER_REPEAT } else { KEY_REPEAT });
        let (at, step) = (layout.grip(now.at), layout.cell.x.max(layout.cell.y));
        scene.steering = Some(Steering { at, step, on_arrival: None });
        if !playing && !scene.moving {
            make_room_for_result(&mut scene, view);
        }
        scene
    }

    /// The cells are the beach's places, by rows.
    fn marked_area(&self, _: &State, cell: usize, _: &Scene, view: &View) -> Option<Area> {
        let (layout, columns) = (Layout::of(self.beach, surface_of(view)), self.beach.columns);
        let place = Place { x: cell as i32 % columns, y: cell as i32 / columns };
        Some(Area::around(layout.point(place), 2.0, 2.0))
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            // A step has no cue, which would drown out the tone.
            Event::Stepped { old_warmth, old_trend } => {
                if (band(old_warmth), old_trend) != (band(state.now().warmth), state.trend()) {
                    effects.remark(warmth_message(state));
                }
            }
            Event::Found(find) => {
                let side = (2 * find.circle.radius + 1) as f32;
                let layout = Layout::of(self.beach, effects.surface);
                let area = Area::around(layout.point(find.circle.centre), side, side);
                effects.burst(area, Ink::Yellow, format!("+{}", find.points()));
                effects.remark(found_message(find));
                // A terminal's game ends at once, with a tune of its own.
                if self.status(state) == Status::Playing || !layout.is_plain {
                    effects.cue(Cue::Own(&TREASURE));
                }
            }
        }
    }
}

fn draw_footprints(scenery: &mut Scenery, layout: Layout, state: &State, metered: bool) {
    // Each step has an id of its own, so that a footprint stays where it was left.
    let steps = state.readings.iter().rev().zip((0..=state.steps).rev());
    for (reading, step) in steps.filter(|(_, step)| step % 2 == 0) {
        let ink = if metered { band(reading.warmth).2 } else { Ink::Wood };
        let print = Area::around(layout.point(reading.at), 0.9, 0.9);
        scenery.piece(100 + step as u32, print, Look::new(Shape::Bar, ink));
    }
}

/// The detector, the hint and, before the first step, how a finger plays.
fn draw_search(scenery: &mut Scenery, layout: Layout, state: &State, metered: bool, view: &View) {
    let now = state.now();
    let (at, ink) = (layout.point(now.at), if metered { band(now.warmth).2 } else { Ink::Purple });
    if metered && !layout.is_plain {
        draw_ripple(scenery, at, ink, band(now.warmth).0, idle_clock(view, state.clock));
    }
    draw_detector(scenery, layout, now.at, ink);
    let is_down = view.hinted == Some(Direction::Down.name());
    scenery.hinted_arrow(view, at, if is_down { 4.0 + layout.handle } else { 5.0 });
    if view.surface.touch && state.round == 1 && state.steps == 0 {
        scenery.instruction(view, &say!(view, "hot-cold-drag"), at.y - 9.5);
        scenery.finger(view, layout.grip(now.at));
    }
}
