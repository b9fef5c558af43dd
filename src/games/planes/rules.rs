use std::fmt;

use super::sky::{Incident, Kind, LANES, MUZZLE, Plane, Rocket, Sky, WIDTH};
use super::{gunner, notation, view};
use crate::engine::facts::{Seed, read_named_move};
use crate::engine::view_prelude::*;

pub const MAX_WAVES: i32 = 30;
/// The launcher's step, and the ends of its track.
pub const STEP: i32 = 100;
pub const TRACK: (i32, i32) = (350, WIDTH - 350);
pub const RELOAD: i32 = 20;
/// Ticks of quiet before a wave.
pub const LULL: i32 = 120;
/// Every so many hits in a row raise the multiplier by one.
pub const HITS_PER_MULTIPLIER: i32 = 4;
pub const TOP_MULTIPLIER: i32 = 4;
const BALLOON_FINE: i32 = 50;
/// Ticks for which the view may still show something that happened.
const MEMORY: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Fire,
}

impl Move {
    const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Fire];
    const NAMES: [&str; 3] = ["left", "right", "fire"];
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

pub struct Planes {
    pub waves: i32,
    pub most_lives: i32,
    /// Planes' speed, in percent.
    haste: i32,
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
        (1 + self.streak / HITS_PER_MULTIPLIER).min(TOP_MULTIPLIER)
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
    /// The rest is for the view: ticks so far, and what happened at which.
    pub clock: u32,
    pub struck: Vec<(Plane, u32)>,
    pub news: Option<(Message, u32)>,
}

pub fn wave_size(wave: i32) -> i32 {
    (5 + wave).min(20)
}

impl State {
    fn announce(&mut self, news: Message, events: &mut Events) {
        events.remark(news.clone());
        self.news = Some((news, self.clock));
    }

    fn note(&mut self, incident: Incident, events: &mut Events) {
        let tally = &mut self.tally;
        match incident {
            Incident::Miss => {
                (tally.shots, tally.streak) = (tally.shots + 1, 0);
                self.announce(msg!("planes-missed"), events);
            }
            Incident::Escape(plane) => {
                tally.escaped += 1;
                self.lives = (self.lives - 1).max(0);
                events.cue(Cue::Bad);
                let at_edge = Plane { x: plane.x.clamp(TRACK.0, TRACK.1), ..plane };
                events.burst(view::area_of(&at_edge), Ink::Red, "−♥");
                self.announce(msg!("planes-escaped", lives = self.lives), events);
            }
            Incident::Hit(plane) if plane.kind == Kind::Balloon => {
                (tally.shots, tally.streak) = (tally.shots + 1, 0);
                tally.score = (tally.score - BALLOON_FINE).max(0);
                events.cue(Cue::Bad);
                events.burst(view::area_of(&plane), Ink::Red, format!("−{BALLOON_FINE}"));
                self.struck.push((plane, self.clock));
                self.announce(msg!("planes-hit-friend"), events);
            }
            Incident::Hit(plane) => {
                let worth = if plane.kind == Kind::Jet { 30 } else { 10 };
                let points = (worth + 5 * (LANES - 1 - plane.lane)) * tally.multiplier();
                (tally.shots, tally.hits) = (tally.shots + 1, tally.hits + 1);
                (tally.score, tally.streak) = (tally.score + points, tally.streak + 1);
                events.cue(Cue::Hit);
                events.cue(Cue::Note(tally.streak.min(10) as u8));
                events.burst(view::area_of(&plane), Ink::Yellow, format!("+{points}"));
                let news = msg!("planes-hit", armour = plane.armour, streak = tally.streak);
                self.struck.push((plane, self.clock));
                self.announce(news, events);
            }
        }
    }
}

impl Planes {
    pub fn new(settings: &Settings) -> Self {
        let (most_lives, haste) = settings.pick("difficulty", [(7, 70), (5, 100), (3, 125)]);
        Self { waves: settings.number("waves") as i32, most_lives, haste }
    }

    pub fn start(&self, seed: Seed) -> State {
        State {
            seed,
            wave: 1,
            sent: 0,
            wait: Some(LULL / 2),
            lives: self.most_lives,
            launcher: WIDTH / 2 - STEP / 2,
            reload: 0,
            sky: Sky::default(),
            tally: Tally::default(),
            clock: 0,
            struck: Vec::new(),
            news: None,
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
        let (speed, edge) = (cruise * self.haste / 100, kind.half_width());
        let (x, speed) = if rng.chance(1, 2) { (-edge, speed) } else { (WIDTH + edge, -speed) };
        let id = (state.wave * 100 + state.sent) as u32;
        state.sky.planes.push(Plane { id, kind, x, lane, speed, armour: kind.armour() });
        state.sent += 1;
        let gap = (140 - 9 * state.wave).max(50) + rng.between(-25, 25);
        state.wait = Some(gap * 100 / self.haste);
    }

    fn end_wave(&self, state: &mut State, events: &mut Events) {
        let flawless = state.tally.escaped == 0;
        let bonus = state.wave * if flawless { 100 } else { 25 };
        state.tally.score += bonus;
        state.tally.escaped = 0;
        state.lives = (state.lives + i32::from(flawless)).min(self.most_lives);
        let id = if flawless { "planes-wave-flawless" } else { "planes-wave-done" };
        state.announce(msg!(id, wave = state.wave, bonus = bonus), events);
        (state.wave, state.sent, state.wait) = (state.wave + 1, 0, Some(LULL));
        events.cue(Cue::LevelUp);
        events.burst(view::BANNER, Ink::Green, format!("+{bonus}"));
    }
}

fn refusal(state: &State, step: Move) -> Option<&'static str> {
    match step {
        Move::Left if state.launcher - STEP < TRACK.0 => Some("planes-at-edge"),
        Move::Right if state.launcher + STEP > TRACK.1 => Some("planes-at-edge"),
        Move::Fire if state.reload > 0 => Some("planes-reloading"),
        _ => None,
    }
}

impl Game for Planes {
    type State = State;
    type Move = Move;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> State {
        self.start(Seed::random(rng))
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        Move::ALL.into_iter().filter(|step| refusal(state, *step).is_none()).collect()
    }

    fn apply(&self, state: &mut State, &step: &Move, events: &mut Events) -> Result<(), Message> {
        if let Some(id) = refusal(state, step) {
            return Err(msg!(id));
        }
        match step {
            Move::Left => state.launcher -= STEP,
            Move::Right => state.launcher += STEP,
            Move::Fire => {
                // Those read from a position have the ids below `LULL`.
                let id = state.clock + LULL as u32;
                state.sky.rockets.push(Rocket { id, x: state.launcher, y: MUZZLE });
                state.reload = RELOAD;
                events.cue(Cue::Launch);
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

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for Planes {
    fn form(&self) -> Form {
        notation::FORM
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        notation::read(self, block.text())
    }

    fn write_position(&self, state: &State) -> String {
        notation::write(state)
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        read_named_move(text, &Move::NAMES).map(|index| Move::ALL[index])
    }
}

impl Advisor for Planes {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        gunner::hint(seen)
    }
}

impl Presenter for Planes {
    fn scene(&self, state: &State, view: &View) -> Scene {
        view::scene(self, state, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl RealTime<Self> for Planes {
    fn tick(&self, state: &mut State, events: &mut Events) {
        state.clock += 1;
        state.reload = (state.reload - 1).max(0);
        state.struck.retain(|(_, when)| state.clock - when < MEMORY);
        state.news.take_if(|(_, when)| state.clock - *when >= MEMORY);
        for incident in state.sky.advance() {
            state.note(incident, events);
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
        gunner::PACE as u32
    }
}

impl Secrets<Self> for Planes {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        State { seed: Seed::HIDDEN, wait: None, ..state.clone() }
    }
}
