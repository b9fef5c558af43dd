use super::art::{BOAT, CHEST, COIL, CRAB, PALM, SHELL, SURF};
use super::beach::{MAX_WARMTH, Place};
use super::rules::{Event, Find, HotCold, State};
use crate::engine::view_prelude::*;
use crate::games::scenery::{STAR, Scenery, area_for, stars};

/// The [`View::mode`] in which the meter shows although there is sound.
const METER_ON: u32 = 1;
const MOVE_REPEAT: Repeat = Repeat { delay: 8, every: 4 };
const SHORE: f32 = 4.0;
const GEMS: [Ink; 5] = [Ink::Red, Ink::Cyan, Ink::Green, Ink::Purple, Ink::Blue];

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

fn point(place: Place) -> Point {
    Point::new(place.x as f32 + 2.5, place.y as f32 + SHORE + 3.5)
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
        let metered = !view.audible || view.mode == METER_ON;
        let (now, fresh_find) = (state.now(), state.finds.last().filter(|_| state.steps < 10));
        let share = now.warmth as f32 / MAX_WARMTH as f32;
        let ink = |warmth, plain| if metered { band(warmth).2 } else { plain };

        let mut scenery = beach(state.clock);
        // Each step has an id of its own, so that a footprint stays where it was left.
        for (reading, step) in state
            .readings
            .iter()
            .rev()
            .zip((0..=state.steps).rev())
            .filter(|(_, step)| step % 2 == 0)
        {
            let print = Area::around(point(reading.at), 0.9, 0.9);
            scenery.piece(
                100 + step as u32,
                print,
                Look::new(Shape::Bar, ink(reading.warmth, Ink::Wood)),
            );
        }
        for (id, find) in (10..).zip(&state.finds) {
            let (at, radius) = (point(find.circle.centre), find.circle.radius as f32 + 0.5);
            scenery.field.dots.push(Dot { at, radius: radius + 1.5, ink: Ink::Yellow });
            scenery.field.dots.push(Dot { at, radius, ink: Ink::White });
            scenery.piece(id, area_for(&CHEST, at), Look::sprite(&CHEST, GEMS[id as usize % 5]));
        }
        if playing {
            let look = Look::sprite(&COIL, ink(now.warmth, Ink::Purple));
            scenery.piece(0, area_for(&COIL, point(now.at)), look);
        }
        if metered {
            draw_thermometer(&mut scenery, share, band(now.warmth).2);
        }

        let mut scene = Scene::new(scenery.field);
        scene.tone = playing.then_some(share);
        scene.caption = match fresh_find {
            _ if !playing => say!(view, "hot-cold-won"),
            Some(find) => say!(view, "hot-cold-next", stars = stars(find.stars())),
            None if metered && state.steps > 0 => view.say(&warmth_message(state)),
            None => say!(view, if metered { "hot-cold-watch" } else { "hot-cold-listen" }),
        };
        scene.description =
            say!(view, "hot-cold-description", x = now.at.x, y = now.at.y, warmth = now.warmth);
        if !playing {
            scene.notes.extend(state.finds.last().map(|find| view.say(&found_message(*find))));
            scene.notes.push(say!(view, "hot-cold-try-more", level = self.level(state.round)));
        }
        if self.rounds > 1 {
            let found = format!("{}/{}", state.round - 1, self.rounds);
            scene.counters.push(Counter::new(say!(view, "hot-cold-treasures"), found));
        }
        scene.counters.push(Counter::new(say!(view, "setting-level"), self.level(state.round)));
        if metered {
            let warmth =
                Counter::new(say!(view, "hot-cold-warmth"), format!("{}°", now.warmth / 10));
            scene.counters.push(warmth.with_gauge(share, band(now.warmth).2));
        }
        let toggle = Action::Mode(if view.mode == METER_ON { 0 } else { METER_ON });
        let meter = Choice::new(say!(view, "hot-cold-meter"), toggle).keyed('t');
        scene.choices.push(meter.active(metered));
        scene.bindings = Binding::arrows(view, MOVE_REPEAT);
        scene.steering = Some(Steering { at: point(now.at), step: 1.0, on_arrival: None });
        scene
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
                let area = Area::around(point(find.circle.centre), side, side);
                effects.burst(area, Ink::Yellow, format!("+{}", find.points()));
                effects.remark(found_message(find));
                if self.status(state) == Status::Playing {
                    effects.cue(Cue::LevelUp);
                }
            }
        }
    }
}

/// Nothing here depends on where the circle is.
fn beach(clock: u32) -> Scenery {
    let mut scenery = Scenery::new(34.0, Ink::Sand);
    let to_and_fro = |period: u32| ((clock % period) as f32 / period as f32 * 2.0 - 1.0).abs();
    let tide = SHORE - 1.0 + to_and_fro(300);
    scenery.band(0.0, tide, Ink::Cyan);
    for stretch in 0..5 {
        scenery.sprite(&SURF, Ink::Cyan, 12.0 * stretch as f32, tide);
    }
    scenery.wrapping_sprite(&BOAT, Ink::Red, 30.0 + clock as f32 * 0.01, 0.0);
    for (x, y, ink) in [(14.0, 28.0, Ink::Pink), (41.0, 9.0, Ink::White), (20.0, 8.0, Ink::Pink)] {
        scenery.sprite(&SHELL, ink, x, y);
    }
    scenery.sprite(&STAR, Ink::Orange, 4.0, 24.0);
    scenery.sprite(&CRAB, Ink::Red, 30.0 + 10.0 * to_and_fro(900), 30.0);
    scenery.sprite(&PALM, Ink::Green, 0.0, 2.0);
    scenery
}

fn draw_thermometer(scenery: &mut Scenery, share: f32, ink: Ink) {
    const TUBE: Area = Area::new(49.0, 7.0, 3.0, 23.0);
    let height = (TUBE.height - 2.0) * share;
    scenery.piece(1, TUBE, Look::new(Shape::Bar, Ink::Night));
    scenery.piece(
        2,
        Area::new(TUBE.x + 1.0, 29.0 - height, 1.0, height + 1.0),
        Look::new(Shape::Flat, ink),
    );
    scenery.piece(3, Area::new(TUBE.x - 1.0, 27.0, 5.5, 5.5), Look::new(Shape::Ball, ink));
}
