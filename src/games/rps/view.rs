use std::cmp::Ordering;

use super::art::{BEATS, HANDS, TIES, TOKENS};
use super::opponent::Opponent;
use super::rules::{Event, Match, Rps, Turn};
use super::summary::Summary;
use super::throw::{Round, Throw};
use crate::engine::view_prelude::*;

/// One unit is one pixel of the smallest terminal.
const FIELD: (f32, f32) = (54.0, 34.0);
const HAND: (f32, f32) = (22.0, 16.0);
const HANDS_TOP: f32 = 4.0;
/// The history is two rows of tokens, a column to a round.
const HISTORY_TOP: f32 = 22.0;
const COLUMNS: usize = 8;
const TOKEN_SPACING: f32 = 6.0;
const TOKEN_SIZE: f32 = 5.0;

/// By seat.
const INKS: [Ink; 2] = [Ink::Yellow, Ink::Cyan];

/// By throw.
const SHAPES: [HandShape; 3] = [HandShape::Fist, HandShape::Flat, HandShape::TwoFingers];

/// Ticks for each of the three swings of the fists.
const SWING_TICKS: u32 = 13;
const SWING_HEIGHT: f32 = 3.5;
/// Ticks for which the last round is shown before the result.
const LAST_ROUND_TICKS: u32 = 50;

/// Piece ids; the history's follow.
const HAND_ID: u32 = 0;
const NAME_ID: u32 = 2;
const SIGN_ID: u32 = 4;
const TOKEN_ID: u32 = 5;

impl Presenter for Rps {
    fn scene(&self, state: &Match, view: &View) -> Scene {
        let thrown = state.turn != Turn::First;
        let count = (thrown && view.age < 3 * SWING_TICKS).then_some(view.age / SWING_TICKS + 1);
        let shown = state.log.latest(1, Seat::First).next().filter(|_| !thrown);
        let over = self.status(state) != Status::Playing;

        let mut field = Field::new(FIELD.0, FIELD.1, Some(Ink::Night));
        let opponent = view.say(&msg!("rps-opponent", name = self.opponent.name()));
        let names = [view.name_of(Seat::First), opponent];
        let lift = count.map_or(0.0, |_| swing_height(view.age % SWING_TICKS));
        for seat in Seat::BOTH {
            field.pieces.push(hand(seat, shown, lift));
            let label = format!("{}: {}", names[seat as usize], state.wins[seat as usize]);
            let area = Area { y: 0.4, height: 2.8, ..hand_area(seat) };
            field.pieces.push(fixed(NAME_ID + seat as u32, area, Look::text(label, Ink::White)));
        }
        field.pieces.extend(sign(count, shown));
        add_history(&mut field, state);

        let mut scene = Scene::new(field);
        scene.moving = count.is_some() || over && view.age < LAST_ROUND_TICKS;
        scene.caption = match shown {
            Some(round) => view.say(&verdict(round)),
            None if thrown => say!(view, "rps-counting", count = count.unwrap_or(3)),
            None => say!(view, "rps-choose", name = self.opponent.name()),
        };
        scene.description = describe(self, state, view);
        scene.counters = counters(self, state, view);
        scene.peeking = self.opponent == Opponent::Robot;
        for throw in Throw::ALL {
            let choice = Choice::new(view.say(&name(throw)), Action::play(throw))
                .keyed(throw)
                .by_hand(SHAPES[throw.index()]);
            let look = Look::sprite(&TOKENS[throw.index()], INKS[0]);
            scene
                .choices
                .push(choice.showing(look).active(state.turn == Turn::Second(Some(throw))));
        }
        if over && !scene.moving && state.log.len() > 0 {
            let summary = state.summary.get_or_init(|| Summary::of(&state.log, self.opponent));
            scene.notes.push(say!(view, "rps-reading", won = state.wins[0], lost = state.wins[1]));
            scene.notes.extend(summary.sentences().iter().map(|sentence| view.say(sentence)));
        }
        scene
    }

    fn present(&self, event: Event, state: &Match, effects: &mut Effects) {
        match event {
            Event::Thrown => effects.cue(Cue::Beat),
            Event::RoundPlayed(round) => announce(state, round, effects),
        }
    }
}

/// Sounds, sparks and words for a round that has just been shown.
fn announce(state: &Match, round: Round, effects: &mut Effects) {
    let (cue, winner) = match round.result() {
        Ordering::Greater => (Cue::Good, Some(Seat::First)),
        Ordering::Less => (Cue::Bad, Some(Seat::Second)),
        Ordering::Equal => (Cue::Place, None),
    };
    effects.cue(cue);
    if let Some(seat) = winner {
        effects.burst(hand_area(seat), INKS[seat as usize], "+1");
    }
    let [won, lost] = state.wins;
    effects.remark(msg!(
        "rps-remark",
        throw = name(round.theirs),
        verdict = verdict(round),
        won = won,
        lost = lost
    ));
}

fn name(throw: Throw) -> Message {
    msg!("rps-throw", throw = throw.key())
}

fn verdict(round: Round) -> Message {
    match round.result() {
        Ordering::Greater => msg!("rps-round-won", throw = round.mine.key()),
        Ordering::Less => msg!("rps-round-lost", throw = round.theirs.key()),
        Ordering::Equal => msg!("rps-round-tied", throw = round.mine.key()),
    }
}

/// A parabola: up and down again within one swing.
fn swing_height(tick: u32) -> f32 {
    let part = tick as f32 / SWING_TICKS as f32;
    SWING_HEIGHT * 4.0 * part * (1.0 - part)
}

fn fixed(id: u32, area: Area, look: Look) -> Piece {
    Piece::new(id, area, look).moving(Motion::Instant)
}

fn hand_area(seat: Seat) -> Area {
    let x = if seat == Seat::First { 1.0 } else { FIELD.0 - HAND.0 - 1.0 };
    Area::new(x, HANDS_TOP, HAND.0, HAND.1)
}

/// The seat's throw in a round that is seen from the first, and whether it lost.
fn throw_of(round: Round, seat: Seat) -> (Throw, bool) {
    let own = if seat == Seat::First { round } else { round.flipped() };
    (own.mine, own.result().is_lt())
}

/// A fist until a round is shown.
fn hand(seat: Seat, shown: Option<Round>, lift: f32) -> Piece {
    let throw = shown.map_or(Throw::Rock, |round| throw_of(round, seat).0);
    let look =
        Look::sprite(&HANDS[throw.index()], INKS[seat as usize]).mirrored(seat == Seat::Second);
    fixed(HAND_ID + seat as u32, Area { y: HANDS_TOP - lift, ..hand_area(seat) }, look)
}

/// What stands between the hands: the count to three, then a sign for who won.
fn sign(count: Option<u32>, shown: Option<Round>) -> Option<Piece> {
    let look = match (count, shown.map(Round::result)) {
        (Some(count), _) => Look::new(Shape::Ball, Ink::White).labelled(count),
        (_, Some(Ordering::Greater)) => Look::sprite(&BEATS, Ink::Green),
        (_, Some(Ordering::Less)) => Look::sprite(&BEATS, Ink::Red).mirrored(true),
        (_, Some(Ordering::Equal)) => Look::sprite(&TIES, Ink::Grey),
        (None, None) => return None,
    };
    let area = Area::around(Point::new(FIELD.0 / 2.0, HANDS_TOP + 9.0), 6.0, 6.0);
    Some(fixed(SIGN_ID, area, look))
}

/// The latest rounds, newest on the right, with the beaten throws in grey.
fn add_history(field: &mut Field, state: &Match) {
    let left = (FIELD.0 - COLUMNS as f32 * TOKEN_SPACING) / 2.0;
    let first = state.log.len().saturating_sub(COLUMNS);
    let place = |column: usize, seat: Seat| {
        Area::new(
            left + column as f32 * TOKEN_SPACING,
            HISTORY_TOP + f32::from(seat as u8) * TOKEN_SPACING,
            TOKEN_SIZE,
            TOKEN_SIZE,
        )
    };
    for (column, round) in state.log.since(first, Seat::First).enumerate() {
        for seat in Seat::BOTH {
            let (throw, lost) = throw_of(round, seat);
            let ink = if lost { Ink::Grey } else { INKS[seat as usize] };
            let look = Look::sprite(&TOKENS[throw.index()], ink);
            let id = TOKEN_ID + 2 * (first + column) as u32 + seat as u32;
            field.pieces.push(Piece::new(id, place(column, seat), look));
        }
    }
    for column in state.log.len() - first..COLUMNS {
        let dots = Seat::BOTH.map(|seat| Dot {
            at: place(column, seat).centre(),
            radius: 0.4,
            ink: Ink::Grey,
        });
        field.dots.extend(dots);
    }
}

/// The player's own wins are the score, which front ends show already.
fn counters(game: &Rps, state: &Match, view: &View) -> Vec<Counter> {
    let round = (state.played() + 1).min(game.rounds);
    let progress = state.played() as f32 / game.rounds as f32;
    vec![
        Counter::new(say!(view, "rps-round"), format!("{round}/{}", game.rounds))
            .with_gauge(progress, Ink::Accent),
        Counter::new(view.name_of(Seat::Second), state.wins[1]),
        Counter::new(say!(view, "rps-ties"), state.ties),
    ]
}

fn describe(game: &Rps, state: &Match, view: &View) -> String {
    let [won, lost] = state.wins;
    say!(
        view,
        "rps-description",
        played = state.played(),
        rounds = game.rounds,
        won = won,
        lost = lost
    )
}
