mod layout;
mod picture;
mod sounds;

use super::art::SIGHT;
use super::hints;
use super::rules::{
    BALLOON_PENALTY, Event, HITS_PER_MULTIPLIER, MAX_MULTIPLIER, Move, Planes, RELOAD_TICKS, STEP,
    STEP_TICKS, State, TRACK, wave_size,
};
use super::sky::{Kind, LANES, Plane, WIDTH};
use crate::engine::view_prelude::*;
use crate::games::scenery::{
    Scenery, area_for, hearts, idle_clock, make_room_for_result, room_left, surface_of, units,
};
use layout::Layout;
use picture::{area_of, draw_ending, draw_hearts, draw_launcher, draw_sky, fixed_id, landscape};

const MOVE_REPEAT: Repeat = Repeat { delay: 4, every: STEP_TICKS as u32 };
const SIGHT_ID: u32 = fixed_id(0);
const BANNER_ID: u32 = fixed_id(1);

impl Presenter for Planes {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let playing = self.status(state) == Status::Playing;
        let layout = Layout::of(room_left(surface_of(view), !playing));
        let mut scenery = landscape(layout, idle_clock(view, state.clock) as f32);
        if !layout.is_plain {
            draw_hearts(&mut scenery, layout, state.lives, self.max_lives);
        }
        draw_sky(&mut scenery, layout, state);
        draw_launcher(&mut scenery, layout, state);
        if playing {
            draw_guidance(&mut scenery, layout, state, view);
        } else if !layout.is_plain {
            draw_ending(&mut scenery, layout, state);
        }

        let mut scene = Scene::new(scenery.field);
        // A drill counts the rockets fired.
        scene.omitted = match view.part {
            Some(_) => &[Standard::Time, Standard::Undo],
            None => &[Standard::Time, Standard::Moves, Standard::Undo],
        };
        scene.counters = counters(self, state, layout, view);
        scene.caption = match state.latest_event.and_then(|(event, _)| remark_on(event)) {
            Some(remark) => view.say(&remark),
            None => say!(view, "planes-advice", wave = state.wave),
        };
        scene.description = description(state, view);
        if !playing {
            let (waves, tally) = (state.wave - 1, &state.tally);
            scene.notes.push(say!(
                view,
                "planes-summary",
                waves = waves,
                hits = tally.hits,
                shots = tally.shots
            ));
            make_room_for_result(&mut scene, view);
        }
        let drive = |way: Direction| {
            Binding::new(Key::arrow(way), view.say(&way.word()), way).repeating(MOVE_REPEAT)
        };
        let fire = Binding::new(Key::Space, say!(view, "planes-fire"), Move::Fire).or_key(Key::Up);
        let fire_repeat = Repeat { delay: RELOAD_TICKS as u32, every: RELOAD_TICKS as u32 };
        scene.bindings = vec![
            drive(Direction::Left),
            drive(Direction::Right),
            fire.drawn_as('▲').repeating(fire_repeat),
        ];
        // The steering point is at the very top, since a finger above it would press the up arrow.
        let (at, on_arrival) =
            (Point::new(units(state.launcher), 0.0), Some(Move::Fire.to_string()));
        scene.steering = Some(Steering { at, step: units(STEP), on_arrival });
        scene
    }

    /// A plane's id times two stands for the plane, and the next number for where to aim at it.
    fn marked_area(&self, state: &State, cell: usize, _: &Scene, view: &View) -> Option<Area> {
        let layout = Layout::of(surface_of(view));
        let plane = state.sky.planes.iter().find(|plane| plane.id as usize == cell / 2)?;
        if cell % 2 == 1 {
            let x = units(hints::aim(plane).clamp(TRACK.0, TRACK.1));
            return Some(Area::around(Point::new(x, layout.horizon), 6.0, 4.0));
        }
        (0..=WIDTH).contains(&plane.x).then(|| area_of(layout, plane))
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        let layout = Layout::of(room_left(effects.surface, self.status(state) != Status::Playing));
        match event {
            Event::Fired => effects.cue(Cue::Own(&sounds::WHOOSH)),
            Event::Missed { .. } => {}
            Event::Hit { plane, points, streak } => {
                effects.cue(Cue::Own(if plane.armour == 0 {
                    &sounds::BOOM
                } else {
                    &sounds::CLANG
                }));
                effects.cue(Cue::Note(streak.min(10) as u8));
                effects.burst(area_of(layout, &plane), Ink::Yellow, format!("+{points}"));
            }
            Event::HitBalloon(plane) => {
                effects.cue(Cue::Bad);
                effects.burst(area_of(layout, &plane), Ink::Red, format!("−{BALLOON_PENALTY}"));
            }
            Event::Escaped { plane, .. } => {
                let at_edge = Plane { x: plane.x.clamp(TRACK.0, TRACK.1), ..plane };
                effects.cue(Cue::Bad);
                effects.burst(area_of(layout, &at_edge), Ink::Red, "−♥");
            }
            Event::WaveEnded { bonus, .. } => {
                effects.cue(Cue::LevelUp);
                effects.burst(layout.banner(), Ink::Green, format!("+{bonus}"));
            }
        }
        if let Some(remark) = remark_on(event) {
            effects.remark(remark);
        }
    }
}

fn remark_on(event: Event) -> Option<Message> {
    Some(match event {
        Event::Fired => return None,
        Event::Missed { jammed: false } => msg!("planes-missed"),
        Event::Missed { jammed: true } => msg!("planes-missed-and-jammed"),
        Event::Hit { plane, streak, .. } => {
            msg!("planes-hit", armour = plane.armour, streak = streak)
        }
        Event::HitBalloon(_) => msg!("planes-hit-friend"),
        Event::Escaped { lives, .. } => msg!("planes-escaped", lives = lives),
        Event::WaveEnded { wave, bonus, flawless } => {
            let id = if flawless { "planes-wave-flawless" } else { "planes-wave-done" };
            msg!(id, wave = wave, bonus = bonus)
        }
    })
}

/// The hint, the wave's banner and, until the first shot, how a finger plays.
fn draw_guidance(scenery: &mut Scenery, layout: Layout, state: &State, view: &View) {
    if view.hinted.is_some()
        && let Some(plane) = hints::target(state, &hints::hits_to_come(state.sky.clone()))
    {
        let at = layout.point(hints::aim(plane), plane.y());
        scenery.piece(SIGHT_ID, area_for(&SIGHT, at), Look::sprite(&SIGHT, Ink::Text));
    }
    let x = units(state.launcher);
    scenery.hinted_arrow(view, Point::new(x, layout.horizon), 7.5);
    if state.sent == 0 {
        let banner = Look::text(say!(view, "planes-banner", wave = state.wave), Ink::Text);
        scenery.piece(BANNER_ID, layout.banner(), banner);
    }
    let Some(grip) = layout.grip else { return };
    let is_new = state.tally.shots == 0 && state.sky.rockets.is_empty();
    if is_new {
        scenery.instruction(view, &say!(view, "planes-slide"), layout.horizon - 7.5);
    }
    if state.clock == 0 || view.hinted == Some(Move::NAMES[Move::Fire as usize]) {
        scenery.finger(view, Point::new(x + 1.0, grip));
    }
}

/// Where there is room, the lives are on the stage, and the accuracy waits for the summary.
fn counters(game: &Planes, state: &State, layout: Layout, view: &View) -> Vec<Counter> {
    if view.part.is_some() {
        // A drill is one small wave, and its text needs the room.
        let to_come = wave_size(state.wave) - state.sent;
        let flying = state.sky.planes.iter().filter(|it| it.kind != Kind::Balloon).count() as i32;
        let left = flying + if state.wave > game.waves { 0 } else { to_come };
        return vec![Counter::new(say!(view, "planes-targets"), left)];
    }
    let tally = &state.tally;
    let wave = format!("{}/{}", state.wave.min(game.waves), game.waves);
    let to_top = (HITS_PER_MULTIPLIER * (MAX_MULTIPLIER - 1)) as f32;
    let mut counters = vec![
        Counter::new(say!(view, "planes-wave"), wave)
            .with_gauge(state.sent as f32 / wave_size(state.wave) as f32, Ink::Accent),
    ];
    if layout.is_plain {
        let accuracy =
            tally.accuracy().map_or_else(|| "—".to_owned(), |percent| format!("{percent}%"));
        counters.extend([
            Counter::new(say!(view, "planes-lives"), hearts(state.lives, game.max_lives)),
            Counter::new(say!(view, "planes-accuracy"), accuracy),
        ]);
    }
    counters.push(
        Counter::new(say!(view, "planes-streak"), format!("×{}", tally.multiplier()))
            .with_gauge(tally.streak as f32 / to_top, Ink::Orange),
    );
    counters
}

fn description(state: &State, view: &View) -> String {
    let mut sentences = vec![say!(view, "planes-launcher-at", x = state.launcher / STEP)];
    sentences.extend(state.sky.planes.iter().map(|plane| {
        let way = if plane.speed < 0 { Direction::Left } else { Direction::Right };
        let (kind, x, height) = (plane.kind.name(), plane.x / STEP, LANES - plane.lane);
        say!(view, "planes-plane-at", kind = kind, x = x, height = height, way = way.word())
    }));
    sentences.push(say!(view, "planes-lives-left", lives = state.lives));
    sentences.join(" ")
}
