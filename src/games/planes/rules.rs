use std::fmt;

use super::sky::{FlightEvent, Kind, LANES, LAUNCH_Y, Plane, Rocket, Sky, WIDTH};
use crate::engine::facts::Seed;
use crate::engine::prelude::*;

pub const MAX_WAVES: i32 = 30;
/// The launcher's step, and the ends of its track.
pub const STEP: i32 = 100;
pub const TRACK: (i32, i32) = (350, WIDTH - 350);
/// Ticks between steps: the rate of a held key.
pub const STEP_TICKS: i32 = 2;
pub const RELOAD_TICKS: i32 = 20;
/// Ticks for which a miss stops the launcher firing, where misses jam it.
pub const JAM_TICKS: i32 = 60;
/// Ticks of quiet before a wave.
pub const WAVE_PAUSE: i32 = 120;
/// Every so many hits in a row raise the multiplier by one.
pub const HITS_PER_MULTIPLIER: i32 = 4;
pub const MAX_MULTIPLIER: i32 = 4;
pub const BALLOON_PENALTY: i32 = 50;
/// Ticks for which the view may still show something that happened.
const RECENT_TICKS: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Fire,
}

impl Move {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Fire];
    pub const NAMES: [&str; 3] = ["left", "right", "fire"];
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired,
    Missed { jammed: bool },
    Hit { plane: Plane, points: i32, streak: i32 },
    HitBalloon(Plane),
    Escaped { plane: Plane, lives: i32 },
    WaveEnded { wave: i32, bonus: i32, flawless: bool },
}

pub struct Planes {
    pub waves: i32,
    pub max_lives: i32,
    speed_percent: i32,
    pub jams: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: i32,
    /// Rockets that hit a target, and all that have ended their flight.
    pub hits: i32,
    pub shots: i32,
    pub streak: i32,
    /// Escapes in this wave.
    pub escaped: i32,
}

impl Tally {
    pub fn multiplier(&self) -> i32 {
        (1 + self.streak / HITS_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    pub fn accuracy(&self) -> Option<i64> {
        (100 * i64::from(self.hits)).checked_div(self.shots.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    pub wave: i32,
    /// How many of the wave have set off, and the ticks until the next does, which are a secret.
    pub sent: i32,
    pub wait: Option<i32>,
    pub lives: i32,
    pub launcher: i32,
    pub reload: i32,
    pub sky: Sky,
    pub tally: Tally,
    /// The rest is for the view: ticks so far, and recent happenings, each with its tick.
    pub clock: u32,
    pub recent_hits: Vec<(Plane, u32)>,
    pub latest_event: Option<(Event, u32)>,
}

pub fn wave_size(wave: i32) -> i32 {
    (5 + wave).min(20)
}

impl State {
    fn announce(&mut self, event: Event, events: &mut Vec<Event>) {
        events.push(event);
        self.latest_event = Some((event, self.clock));
    }

    /// Updates the score, the lives and, if a miss `jams` it, the launcher.
    fn record(&mut self, event: FlightEvent, jams: bool) -> Event {
        if let FlightEvent::Hit(plane) = event {
            self.recent_hits.push((plane, self.clock));
        }
        let tally = &mut self.tally;
        match event {
            FlightEvent::Miss => {
                (tally.shots, tally.streak) = (tally.shots + 1, 0);
                if jams {
                    self.reload = JAM_TICKS;
                }
                Event::Missed { jammed: jams }
            }
            FlightEvent::Escape(plane) => {
                tally.escaped += 1;
                self.lives = (self.lives - 1).max(0);
                Event::Escaped { plane, lives: self.lives }
            }
            FlightEvent::Hit(plane) if plane.kind == Kind::Balloon => {
                (tally.shots, tally.streak) = (tally.shots + 1, 0);
                tally.score = (tally.score - BALLOON_PENALTY).max(0);
                Event::HitBalloon(plane)
            }
            FlightEvent::Hit(plane) => {
                let worth = if plane.kind == Kind::Jet { 30 } else { 10 };
                let points = (worth + 5 * (LANES - 1 - plane.lane)) * tally.multiplier();
                (tally.shots, tally.hits) = (tally.shots + 1, tally.hits + 1);
                (tally.score, tally.streak) = (tally.score + points, tally.streak + 1);
                Event::Hit { plane, points, streak: tally.streak }
            }
        }
    }
}

impl Planes {
    pub fn new(settings: &Settings) -> Self {
        let (max_lives, speed_percent) = settings.pick("difficulty", [(7, 70), (5, 100), (3, 125)]);
        let jams = settings.word("misses") == "jam";
        Self { waves: settings.number("waves") as i32, max_lives, speed_percent, jams }
    }

    pub fn start(&self, seed: Seed) -> State {
        State {
            seed,
            wave: 1,
            sent: 0,
            wait: Some(WAVE_PAUSE / 2),
            lives: self.max_lives,
            launcher: WIDTH / 2 - STEP / 2,
            reload: 0,
            sky: Sky::default(),
            tally: Tally::default(),
            clock: 0,
            recent_hits: Vec::new(),
            latest_event: None,
        }
    }

    /// Jets join in the second wave, airships in the third and balloons in the fourth.
    fn send_plane(&self, state: &mut State) {
        let mut rng = state.seed.rng(state.wave * 100 + state.sent);
        let kind = match rng.below(10) {
            _ if state.sent == 1 && (2..=4).contains(&state.wave) => {
                Kind::ALL[state.wave as usize - 1]
            }
            0..=2 if state.wave >= 2 => Kind::Jet,
            3 if state.wave >= 3 => Kind::Airship,
            4 | 5 if state.wave >= 4 => Kind::Balloon,
            _ => Kind::Biplane,
        };
        let cruise = match kind {
            Kind::Biplane => rng.between(12, 18) + state.wave,
            Kind::Jet => rng.between(24, 30) + state.wave,
            Kind::Airship | Kind::Balloon => rng.between(9, 11) + state.wave / 3,
        };
        let mut lanes: Vec<_> = (0..LANES).collect();
        rng.shuffle(&mut lanes);
        let is_free = |lane: &i32| state.sky.planes.iter().all(|plane| plane.lane != *lane);
        let Some(lane) = lanes.into_iter().find(is_free) else { return };
        let (speed, edge) = (cruise * self.speed_percent / 100, kind.half_width());
        let (x, speed) = if rng.chance(1, 2) { (-edge, speed) } else { (WIDTH + edge, -speed) };
        let id = (state.wave * 100 + state.sent) as u32;
        state.sky.planes.push(Plane { id, kind, x, lane, speed, armour: kind.armour() });
        state.sent += 1;
        let gap = (140 - 9 * state.wave).max(50) + rng.between(-25, 25);
        state.wait = Some(gap * 100 / self.speed_percent);
    }

    fn end_wave(&self, state: &mut State, events: &mut Vec<Event>) {
        let flawless = state.tally.escaped == 0;
        let bonus = state.wave * if flawless { 100 } else { 25 };
        state.tally.score += bonus;
        state.tally.escaped = 0;
        state.lives = (state.lives + i32::from(flawless)).min(self.max_lives);
        state.announce(Event::WaveEnded { wave: state.wave, bonus, flawless }, events);
        (state.wave, state.sent, state.wait) = (state.wave + 1, 0, Some(WAVE_PAUSE));
    }
}

fn refusal(state: &State, step: Move) -> Option<&'static str> {
    match step {
        Move::Left if state.launcher - STEP < TRACK.0 => Some("planes-at-edge"),
        Move::Right if state.launcher + STEP > TRACK.1 => Some("planes-at-edge"),
        Move::Fire if state.reload > RELOAD_TICKS => Some("planes-jammed"),
        Move::Fire if state.reload > 0 => Some("planes-reloading"),
        _ => None,
    }
}

impl Game for Planes {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> State {
        self.start(Seed::random(rng))
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        Move::ALL.into_iter().filter(|step| refusal(state, *step).is_none()).collect()
    }

    fn all_moves(&self, _deal: &State) -> Vec<Move> {
        Move::ALL.into()
    }

    fn apply(
        &self,
        state: &mut State,
        &step: &Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        if let Some(id) = refusal(state, step) {
            return Err(msg!(id));
        }
        match step {
            Move::Left => state.launcher -= STEP,
            Move::Right => state.launcher += STEP,
            Move::Fire => {
                // The ids below `WAVE_PAUSE` are left for rockets that are read from a position.
                let id = state.clock + WAVE_PAUSE as u32;
                state.sky.rockets.push(Rocket { id, x: state.launcher, y: LAUNCH_Y });
                state.reload = RELOAD_TICKS;
                events.push(Event::Fired);
            }
        }
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        match state.lives {
            0 => Status::Lost,
            _ if state.wave > self.waves => Status::Won,
            _ => Status::Playing,
        }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        Some(state.tally.score.into())
    }

    fn counts(&self, step: &Move) -> bool {
        *step == Move::Fire
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl RealTime<Self> for Planes {
    fn tick(&self, state: &mut State, events: &mut Vec<Event>) {
        state.clock += 1;
        state.reload = (state.reload - 1).max(0);
        state.recent_hits.retain(|(_, when)| state.clock - when < RECENT_TICKS);
        state.latest_event.take_if(|(_, when)| state.clock - *when >= RECENT_TICKS);
        for flight_event in state.sky.advance() {
            let event = state.record(flight_event, self.jams);
            state.announce(event, events);
        }
        if state.sent < wave_size(state.wave) {
            state.wait = state.wait.map(|wait| (wait - 1).max(0));
            if state.wait == Some(0) {
                self.send_plane(state);
            }
        } else if state.lives > 0 && state.sky.planes.iter().all(|it| it.kind == Kind::Balloon) {
            self.end_wave(state, events);
        }
    }

    fn watch_pace(&self) -> u32 {
        STEP_TICKS as u32
    }
}

impl Secrets<Self> for Planes {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        State { seed: Seed::HIDDEN, wait: None, ..state.clone() }
    }
}
