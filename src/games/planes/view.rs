use super::art::{AIRSHIP, BALLOON, BIPLANE, BLAST, JET, LAUNCHER, PARACHUTE, ROCKET, SIGHT};
use super::hints;
use super::rules::{
    BALLOON_PENALTY, Event, HITS_PER_MULTIPLIER, MAX_MULTIPLIER, Move, Planes, RELOAD_TICKS, STEP,
    STEP_TICKS, State, TRACK, wave_size,
};
use super::sky::{Kind, LANES, Plane};
use crate::engine::view_prelude::*;
use crate::games::scenery::{CLOUD, FLOWER, HILL, SUN, Scenery, TREE, area_for, hearts, units};

const BANNER: Area = Area::new(9.0, 14.0, 36.0, 6.0);
const HORIZON: f32 = 35.0;
const MOVE_REPEAT: Repeat = Repeat { delay: 4, every: STEP_TICKS as u32 };
const BLAST_TICKS: u32 = 15;

/// Each thing in the air is drawn as up to four pieces.
fn piece_id(thing: u32, part: u32) -> u32 {
    8 * thing + part
}
const ROCKET_PART: u32 = 4;
const SIGHT_ID: u32 = 5;
const BANNER_ID: u32 = 6;

fn sprite(kind: Kind) -> &'static Sprite {
    [&BIPLANE, &JET, &AIRSHIP, &BALLOON][kind as usize]
}

fn ink(plane: &Plane) -> Ink {
    match plane.kind {
        Kind::Biplane => [Ink::Red, Ink::Orange][plane.id as usize % 2],
        Kind::Jet => Ink::Purple,
        Kind::Airship => [Ink::Orange, Ink::Orange, Ink::Yellow, Ink::Cyan][plane.armour as usize],
        Kind::Balloon => Ink::Green,
    }
}

fn area_of(plane: &Plane) -> Area {
    area_for(sprite(plane.kind), Point::new(units(plane.x), units(plane.y())))
}

impl Presenter for Planes {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let playing = self.status(state) == Status::Playing;
        let mut scenery = landscape(state.clock as f32);
        for (plane, when) in &state.recent_hits {
            draw_hit(&mut scenery, plane, state.clock - when);
        }
        for plane in &state.sky.planes {
            draw_plane(&mut scenery, plane, state.clock);
        }
        for rocket in &state.sky.rockets {
            let area = area_for(&ROCKET, Point::new(units(rocket.x), units(rocket.y) + 2.0));
            scenery.piece(piece_id(rocket.id, ROCKET_PART), area, Look::sprite(&ROCKET, Ink::Red));
        }
        let recoil = if state.reload > RELOAD_TICKS - 5 { 0.6 } else { 0.0 };
        let launcher = Point::new(units(state.launcher), HORIZON + recoil);
        scenery.decoration(area_for(&LAUNCHER, launcher), Look::sprite(&LAUNCHER, Ink::Blue));
        if view.hinted.is_some()
            && let Some(plane) = hints::target(state, &hints::hits_to_come(state.sky.clone()))
        {
            let at = Point::new(units(hints::aim(plane)), units(plane.y()));
            scenery.piece(SIGHT_ID, area_for(&SIGHT, at), Look::sprite(&SIGHT, Ink::Text));
        }
        if playing && state.sent == 0 {
            let banner = Look::text(say!(view, "planes-banner", wave = state.wave), Ink::Text);
            scenery.piece(BANNER_ID, BANNER, banner);
        }

        let mut scene = Scene::new(scenery.field);
        scene.counters = counters(self, state, view);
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
        let (at, on_arrival) = (Point::new(launcher.x, 0.0), Some(Move::Fire.to_string()));
        scene.steering = Some(Steering { at, step: units(STEP), on_arrival });
        scene
    }

    fn present(&self, event: Event, _state: &State, effects: &mut Effects) {
        match event {
            Event::Fired => effects.cue(Cue::Launch),
            Event::Missed => {}
            Event::Hit { plane, points, streak } => {
                effects.cue(Cue::Hit);
                effects.cue(Cue::Note(streak.min(10) as u8));
                effects.burst(area_of(&plane), Ink::Yellow, format!("+{points}"));
            }
            Event::HitBalloon(plane) => {
                effects.cue(Cue::Bad);
                effects.burst(area_of(&plane), Ink::Red, format!("−{BALLOON_PENALTY}"));
            }
            Event::Escaped { plane, .. } => {
                let at_edge = Plane { x: plane.x.clamp(TRACK.0, TRACK.1), ..plane };
                effects.cue(Cue::Bad);
                effects.burst(area_of(&at_edge), Ink::Red, "−♥");
            }
            Event::WaveEnded { bonus, .. } => {
                effects.cue(Cue::LevelUp);
                effects.burst(BANNER, Ink::Green, format!("+{bonus}"));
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
        Event::Missed => msg!("planes-missed"),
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

fn landscape(clock: f32) -> Scenery {
    let mut scenery = Scenery::new(40.0, Ink::Sky);
    scenery.sprite(&SUN, Ink::Yellow, 43.0, 27.0);
    for (x, y, speed) in [(6.0, 4.0, 0.004), (34.0, 13.0, 0.007), (14.0, 25.0, 0.01)] {
        let (x, area) = ((x + clock * speed) % 64.0 - 5.0, Area::new(0.0, y, 10.0, 4.0));
        // Faint, so that no cloud is taken for a plane.
        let look = Look::sprite(&CLOUD, Ink::White).emphasised(Emphasis::Dim);
        scenery.decoration(Area { x: x - 5.0, ..area }, look);
    }
    scenery.band(HORIZON - 1.0, 6.0, Ink::Grass);
    for x in [-6.0, 13.0, 35.0] {
        scenery.sprite(&HILL, Ink::Grass, x, HORIZON - 4.0);
    }
    for (x, y) in [(2.0, 29.0), (17.0, 28.0), (38.0, 29.0)] {
        scenery.sprite(&TREE, Ink::Green, x, y);
    }
    for (x, ink) in [(10.0, Ink::White), (30.0, Ink::Yellow), (48.0, Ink::Pink)] {
        scenery.sprite(&FLOWER, ink, x, HORIZON - 1.0);
    }
    scenery.band(HORIZON + 2.0, 2.0, Ink::Wood);
    scenery
}

fn draw_plane(scenery: &mut Scenery, plane: &Plane, clock: u32) {
    let (area, way) = (area_of(plane), plane.speed.signum() as f32);
    let (centre, beat) = (area.centre(), (clock / 3 % 3) as usize);
    let look = Look::sprite(sprite(plane.kind), ink(plane)).mirrored(plane.speed < 0);
    scenery.piece(piece_id(plane.id, 0), area, look);
    let (ahead, width, height, ink) = match plane.kind {
        Kind::Biplane => (4.3, 0.4, [4.0, 2.6, 1.0][beat], Ink::Grey),
        Kind::Jet => {
            (-5.4, [2.6, 1.8, 2.2][beat], 0.8, [Ink::Orange, Ink::Yellow, Ink::Orange][beat])
        }
        Kind::Airship | Kind::Balloon => return,
    };
    let engine = Area::around(Point::new(centre.x + ahead * way, centre.y), width, height);
    scenery.piece(piece_id(plane.id, 1), engine, Look::new(Shape::Bar, ink));
}

/// A blast and then, if the plane is down, its pilot floating to the ground.
fn draw_hit(scenery: &mut Scenery, plane: &Plane, age: u32) {
    let at = area_of(plane).centre();
    let sunk =
        Point::new(at.x + units(plane.speed) * age.min(20) as f32 / 2.0, at.y + age as f32 * 0.21);
    if plane.armour == 0 && sunk.y < HORIZON - 1.0 {
        let look = Look::sprite(&PARACHUTE, Ink::Pink);
        scenery.piece(piece_id(plane.id, 2), area_for(&PARACHUTE, sunk), look);
    }
    // Hits are further apart than a blast lasts, unless a position put rockets close together.
    let id = piece_id(plane.id, 3);
    if age < BLAST_TICKS && scenery.field.pieces.iter().all(|piece| piece.id != id) {
        let side = 4.0 + age.min(8) as f32 / 2.0;
        scenery.piece(id, Area::around(at, side, side), Look::sprite(&BLAST, Ink::Orange));
    }
}

fn counters(game: &Planes, state: &State, view: &View) -> Vec<Counter> {
    let tally = &state.tally;
    let wave = format!("{}/{}", state.wave.min(game.waves), game.waves);
    let to_top = (HITS_PER_MULTIPLIER * (MAX_MULTIPLIER - 1)) as f32;
    let accuracy = tally.accuracy().map_or_else(|| "—".to_owned(), |percent| format!("{percent}%"));
    vec![
        Counter::new(say!(view, "planes-wave"), wave)
            .with_gauge(state.sent as f32 / wave_size(state.wave) as f32, Ink::Accent),
        Counter::new(say!(view, "planes-lives"), hearts(state.lives, game.max_lives)),
        Counter::new(say!(view, "planes-accuracy"), accuracy),
        Counter::new(say!(view, "planes-streak"), format!("×{}", tally.multiplier()))
            .with_gauge(tally.streak as f32 / to_top, Ink::Orange),
    ]
}

fn description(state: &State, view: &View) -> String {
    let mut sentences = vec![say!(view, "planes-launcher-at", x = state.launcher / STEP)];
    sentences.extend(state.sky.planes.iter().map(|plane| {
        let way = if plane.speed < 0 { Direction::Left } else { Direction::Right };
        let (kind, x, height) = (plane.kind.name(), plane.x / STEP, LANES - plane.lane);
        say!(view, "planes-plane-at", kind = kind, x = x, height = height, way = way.word())
    }));
    sentences.join(" ")
}
