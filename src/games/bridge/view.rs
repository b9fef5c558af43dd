use super::art::{BALL, GUST, MEDAL, TRAIN};
use super::course::{Arch, Course, UNIT};
use super::rules::{ARRIVAL_TICKS, Bridge, Event, Move, Phase, ROLL_TICKS, State, streak_bonus};
use crate::engine::view_prelude::*;
use crate::games::scenery::{CLOUD, FIELD_WIDTH, FLOWER, SUN, Scenery, area_for, units};

/// Heights on the stage, from the top: the rails, where the arches begin to curve, the far edge
/// of the meadow, the foot of the bridge and the ball's row.
const DECK: f32 = 7.0;
const ARCH_BASE: f32 = 17.0;
const HORIZON: f32 = 19.0;
const FOOT: f32 = 22.0;
const ROW: f32 = 36.5;
const HEIGHT: f32 = 40.0;

/// The percent of a perfect score that earns each medal.
const MEDALS: [(i32, &str, Ink); 3] =
    [(75, "gold", Ink::Yellow), (50, "silver", Ink::Grey), (25, "bronze", Ink::Orange)];

/// What became of the ball that has just arrived.
fn arrival_message(state: &State) -> Message {
    let points = state.scores.last().copied().unwrap_or(0);
    match state.course.arch_from(state.ball.x) {
        None => msg!("bridge-pier"),
        Some(arch) if arch.points() == state.course.max_points() => {
            msg!("bridge-narrowest", points = points)
        }
        Some(_) => msg!("bridge-through", points = points),
    }
}

impl Presenter for Bridge {
    fn scene(&self, state: &State, view: &View) -> Scene {
        // The backdrop is the stone: arches are cut from it, and the sky and lawn laid over it.
        let mut scenery = Scenery::new(HEIGHT, Ink::Wood);
        draw_sky(&mut scenery, state.clock as f32);
        draw_lawn(&mut scenery);
        draw_bridge(&mut scenery, &state.course);
        draw_wind(&mut scenery, state);
        draw_ball(&mut scenery, state);

        let (mut notes, mut triumph) = (Vec::new(), None);
        if self.status(state) != Status::Playing {
            let (score, perfect) = (state.scores.iter().sum::<i32>(), self.perfect_score());
            let needed = |percent: i32| (perfect * percent + 99) / 100;
            let medal = MEDALS.iter().find(|medal| score >= needed(medal.0));
            let passed = state.scores.iter().filter(|points| **points > 0).count();
            triumph = medal.map(|medal| say!(view, "bridge-medal", medal = medal.1));
            notes.push(say!(view, "bridge-summary", passed = passed, balls = self.balls));
            if let Some(next) = MEDALS.iter().rfind(|medal| score < needed(medal.0)) {
                notes.push(say!(
                    view,
                    "bridge-next-medal",
                    medal = next.1,
                    points = needed(next.0)
                ));
            }
            if let Some((.., ink)) = medal {
                scenery.piece(
                    0,
                    area_for(&MEDAL, Point::new(27.0, 28.0)),
                    Look::sprite(&MEDAL, *ink),
                );
            }
        }

        let mut scene = Scene::new(scenery.field);
        (scene.notes, scene.triumph) = (notes, triumph);
        scene.caption = match state.phase {
            Phase::Ready => say!(view, "bridge-ready"),
            _ if state.has_arrived() => view.say(&arrival_message(state)),
            _ => say!(view, "bridge-aim", wind = state.course.wind.signum()),
        };
        scene.description = description(state, view);
        let ball = (state.ball_index() + 1).clamp(1, self.balls);
        scene.counters = vec![
            Counter::new(say!(view, "bridge-ball"), format!("{ball}/{}", self.balls))
                .with_gauge(state.scores.len() as f32 / self.balls as f32, Ink::Red),
            Counter::new(say!(view, "bridge-bonus"), format!("+{}", streak_bonus(state.streak()))),
        ];
        let step = if state.phase == Phase::Ready { Move::Start } else { Move::Roll };
        let label = say!(view, format!("bridge-key-{step}"));
        let everywhere = Area::new(0.0, 0.0, FIELD_WIDTH, HEIGHT);
        scene.spots.push(Spot::new(everywhere, step, Action::play(step)).labelled(label.clone()));
        scene.bindings.push(
            Binding::new(Key::Space, label, step).or_key(Key::Up).or_key(Key::Enter).drawn_as('▲'),
        );
        scene
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            Event::Started => effects.cue(Cue::Select),
            Event::Bounced => effects.cue(Cue::Beat),
            Event::Rolled => effects.cue(Cue::Launch),
            Event::NextBall => effects.cue(Cue::Place),
            Event::Arrived { points } => {
                let course = &state.course;
                let (cue, ink, label) = match course.points_from(state.ball.x) {
                    0 => (Cue::Hit, Ink::Grey, "0".to_owned()),
                    best if best == course.max_points() => {
                        (Cue::Clear, Ink::Yellow, format!("+{points}"))
                    }
                    _ => (Cue::Good, Ink::Yellow, format!("+{points}")),
                };
                let impact = Point::new(units(state.ball.x + course.wind), FOOT - 1.0);
                effects.cue(cue);
                effects.burst(Area::around(impact, 4.0, 4.0), ink, label);
                effects.remark(arrival_message(state));
            }
        }
    }
}

fn draw_sky(scenery: &mut Scenery, clock: f32) {
    scenery.band(0.0, DECK, Ink::Sky);
    scenery.sprite(&SUN, Ink::Yellow, 46.0, 0.0);
    scenery.wrapping_sprite(&CLOUD, Ink::White, 4.0 + clock * 0.006, 0.0);
    scenery.wrapping_sprite(&CLOUD, Ink::White, 30.0 + clock * 0.009, 1.0);
    // The train is away for longer than it is in sight.
    scenery.sprite(&TRAIN, Ink::Red, (34.0 + clock * 0.09) % 170.0 - 20.0, DECK - 4.0);
    scenery.band(DECK, 1.0, Ink::Brown);
}

fn draw_lawn(scenery: &mut Scenery) {
    scenery.band(HORIZON, HEIGHT - HORIZON, Ink::Grass);
    scenery.band(ROW - 0.5, 3.0, Ink::Sand);
    for (x, y, ink) in [(1.0, 23.0, Ink::Yellow), (3.0, 24.0, Ink::Pink), (51.0, 23.0, Ink::Pink)] {
        scenery.sprite(&FLOWER, ink, x, y);
    }
}

fn draw_bridge(scenery: &mut Scenery, course: &Course) {
    for (row, y) in [9.5, 11.5, 13.5, 15.5].into_iter().enumerate() {
        for column in 0..7 {
            let x = (column * 9 + row * 5 % 9) as f32 - 2.5;
            let brick = vec![Point::new(x, y), Point::new(x + 1.6, y)];
            scenery.field.lines.push(Line::new(brick, Ink::Sand, 0.7));
        }
    }
    for (rim, ink) in [(1.0, Ink::Brown), (0.0, Ink::Sky)] {
        for arch in &course.arches {
            let radius = units(arch.right - arch.left) / 2.0;
            let at = Point::new(units(arch.left) + radius, ARCH_BASE);
            scenery.field.dots.push(Dot { at, radius: radius + rim, ink });
        }
    }
    let mut pier = 0.0;
    for arch in &course.arches {
        let (left, right) = (units(arch.left), units(arch.right));
        scenery.flat(Area::new(left, ARCH_BASE, right - left, HORIZON - ARCH_BASE), Ink::Sky);
        draw_pier(scenery, pier, left);
        let sign = Area::new(left, ARCH_BASE - 1.6, right - left, 3.4);
        scenery.decoration(sign, Look::text(arch.points(), Ink::Text));
        pier = right;
    }
    draw_pier(scenery, pier, FIELD_WIDTH);
}

fn draw_pier(scenery: &mut Scenery, left: f32, right: f32) {
    scenery.flat(Area::new(left, ARCH_BASE, right - left, FOOT - ARCH_BASE), Ink::Wood);
    scenery.flat(Area::new(left, FOOT - 1.0, right - left, 1.0), Ink::Brown);
}

fn draw_wind(scenery: &mut Scenery, state: &State) {
    let wind = units(state.course.wind);
    for (id, (x, y)) in
        (1..).zip([(8.0, 24.0), (38.0, 28.0), (22.0, 31.0)]).filter(|_| state.course.wind != 0)
    {
        let x = (x + state.clock as f32 * wind * 0.06).rem_euclid(FIELD_WIDTH + 6.0) - 3.0;
        let look = Look::sprite(&GUST, Ink::White).mirrored(wind < 0.0).emphasised(Emphasis::Dim);
        scenery.piece(id, area_for(&GUST, Point::new(x, y + 0.5)), look);
    }
}

/// Where the ball is some ticks after a roll, and its size.
fn ball_at(state: &State, ticks: i32) -> (Point, f32) {
    let share = ticks.min(ARRIVAL_TICKS) as f32 / ARRIVAL_TICKS as f32;
    let x = units(state.ball.x) + units(state.course.wind) * share;
    let y = ROW + (FOOT + 0.5 - ROW) * share;
    // It looks smaller as it rolls away.
    let side = 5.0 - 2.0 * share;
    let after = (ticks - ARRIVAL_TICKS).max(0) as f32 / (ROLL_TICKS - ARRIVAL_TICKS) as f32;
    let slowing = after * (2.0 - after);
    match state.course.arch_from(state.ball.x) {
        Some(_) => (Point::new(x, y - 3.5 * slowing), side - 1.8 * slowing),
        None => (Point::new(x, y + 7.0 * slowing), side + slowing),
    }
}

fn draw_ball(scenery: &mut Scenery, state: &State) {
    let (ticks, spin) = match state.phase {
        Phase::Rolling(ticks) => (ticks, ticks.min(ARRIVAL_TICKS + 40) / 4),
        _ => (0, state.ball.x / 120),
    };
    if ticks == 0 {
        // Only the start of the ball's path is marked, so that the player has to judge the rest.
        for (id, ahead) in (10..).zip([13, 19, 25]) {
            let mark = Area::around(ball_at(state, ahead).0, 0.8, 0.8);
            scenery.piece(id, mark, Look::new(Shape::Bar, Ink::Text));
        }
    }
    let (at, side) = ball_at(state, ticks);
    scenery.piece(
        20,
        Area::around(at, side, side),
        Look::sprite(&BALL[spin as usize % 4], Ink::Red),
    );
}

fn description(state: &State, view: &View) -> String {
    let arch = |arch: &Arch| {
        say!(
            view,
            "bridge-arch-at",
            left = arch.left / UNIT,
            right = arch.right / UNIT,
            points = arch.points()
        )
    };
    let arches = state.course.arches.iter().map(arch).collect::<Vec<_>>().join(" ");
    let way = if state.ball.speed < 0 { Direction::Left } else { Direction::Right };
    say!(view, "bridge-description", x = state.ball.x / UNIT, way = way.word(), arches = arches)
}
