mod landscape;
mod layout;
mod sounds;

use super::art::{BALL, MEDAL, SHADOW};
use super::course::{Arch, TRACK, UNIT};
use super::part::Part;
use super::rules::{ARRIVAL_TICKS, Bridge, Event, Move, Phase, State, streak_bonus};
use crate::engine::view_prelude::*;
use crate::games::scenery::{
    FIELD_WIDTH, Scenery, area_on, idle_clock, make_room_for_result, room_left, surface_of, units,
};
use landscape::{draw_bridge, draw_lawn, draw_signs, draw_sky, draw_wind};
use layout::Layout;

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
        let is_over = self.status(state) != Status::Playing;
        let layout = Layout::of(room_left(surface_of(view), is_over).shape());
        let clock = idle_clock(view, state.clock) as f32;
        let mut scenery = Scenery::new(layout.height, Ink::Wood);
        draw_sky(&mut scenery, layout, clock);
        draw_lawn(&mut scenery, layout);
        draw_bridge(&mut scenery, layout, &state.course, view.surface.medium);
        if !is_over || layout.is_plain {
            draw_signs(&mut scenery, layout, &state.course);
            draw_wind(&mut scenery, layout, &state.course, clock);
        }
        draw_ball(&mut scenery, layout, state);
        if view.surface.touch && state.scores.is_empty() {
            draw_instruction(&mut scenery, layout, state.phase, view);
        }

        let (mut notes, mut triumph) = (Vec::new(), None);
        if is_over {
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
                draw_medal(&mut scenery, layout, *ink);
            }
        }

        let mut scene = Scene::new(scenery.field);
        (scene.notes, scene.triumph) = (notes, triumph);
        scene.caption = match state.phase {
            Phase::Ready if view.surface.touch => say!(view, "bridge-tap-start"),
            Phase::Ready => say!(view, "bridge-ready"),
            _ if state.has_arrived() => view.say(&arrival_message(state)),
            _ => say!(view, "bridge-aim", wind = state.course.wind.signum()),
        };
        scene.omitted = &[Standard::Time, Standard::Moves, Standard::Undo];
        scene.description = description(state, view);
        let part = view.part.and_then(Part::read);
        let (skipped, balls) =
            part.map_or((0, self.balls), |it| (it.skipped, it.last - it.skipped));
        let ball = (state.ball_index() + 1 - skipped).clamp(1, balls);
        scene.counters = vec![
            Counter::new(say!(view, "bridge-ball"), format!("{ball}/{balls}"))
                .with_gauge((state.scores.len() as i32 - skipped) as f32 / balls as f32, Ink::Red),
            Counter::new(say!(view, "bridge-bonus"), format!("+{}", streak_bonus(state.streak()))),
        ];
        let step = if state.phase == Phase::Ready { Move::Start } else { Move::Roll };
        let label = say!(view, format!("bridge-key-{step}"));
        let everywhere = Area::new(0.0, 0.0, FIELD_WIDTH, layout.height);
        scene.spots.push(Spot::new(everywhere, step, Action::play(step)).labelled(label.clone()));
        scene.bindings.push(
            Binding::new(Key::Space, label, step).or_key(Key::Up).or_key(Key::Enter).drawn_as('▲'),
        );
        if is_over {
            make_room_for_result(&mut scene, view);
        }
        scene
    }

    /// An arch's index times two stands for the arch, and the next number for where to roll from.
    fn marked_area(&self, state: &State, cell: usize, _: &Scene, view: &View) -> Option<Area> {
        let (layout, arch) =
            (Layout::of(surface_of(view).shape()), state.course.arches.get(cell / 2)?);
        if cell % 2 == 1 {
            let x = units((arch.middle() - state.course.wind).clamp(TRACK.0, TRACK.1));
            return Some(Area::around(
                Point::new(x, layout.row),
                units(arch.opening()),
                layout.ball,
            ));
        }
        let (centre, radius) = layout.curve(*arch);
        let top = centre.y - radius;
        Some(Area::new(units(arch.left), top, 2.0 * radius, layout.foot - top))
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            Event::Started => effects.cue(Cue::Select),
            Event::Bounced => effects.cue(Cue::Beat),
            Event::Rolled => effects.cue(Cue::Own(&sounds::ROLL)),
            Event::NextBall => effects.cue(Cue::Place),
            Event::Arrived { points } => {
                let course = &state.course;
                let (cue, ink, label) = match course.points_from(state.ball.x) {
                    0 => (Cue::Own(&sounds::BONK), Ink::Grey, "0".to_owned()),
                    best if best == course.max_points() => {
                        (Cue::Own(&sounds::WHISTLE), Ink::Yellow, format!("+{points}"))
                    }
                    _ => (Cue::Good, Ink::Yellow, format!("+{points}")),
                };
                let foot = Layout::of(effects.surface.shape()).foot;
                let impact = Point::new(units(state.ball.x + course.wind), foot - 1.0);
                effects.cue(cue);
                effects.burst(Area::around(impact, 4.0, 4.0), ink, label);
                effects.remark(arrival_message(state));
            }
        }
    }
}

fn draw_ball(scenery: &mut Scenery, layout: Layout, state: &State) {
    let (ticks, spin) = match state.phase {
        Phase::Rolling(ticks) => (ticks, ticks.min(ARRIVAL_TICKS + 40) / 4),
        _ => (0, state.ball.x / 120),
    };
    let is_waiting = state.phase == Phase::Ready && !layout.is_plain;
    if ticks == 0 && !is_waiting {
        for (id, ahead) in (30..).zip(layout.marked_ticks()) {
            let mark = Area::around(layout.ball_at(state, ahead).0, 0.8, 0.8);
            scenery.piece(id, mark, Look::new(Shape::Bar, Ink::Text));
        }
    }
    let (mut at, side) = layout.ball_at(state, ticks);
    if is_waiting {
        // At the end of its row the ball is partly out of sight, which is no way to meet it.
        at.x = at.x.clamp(side * 0.6, FIELD_WIDTH - side * 0.6);
    }
    if !layout.is_plain {
        let shadow = Area::around(Point::new(at.x, at.y + side * 0.45), side, side / 3.0);
        scenery.piece(21, shadow, Look::sprite(&SHADOW, Ink::Black));
    }
    let look = Look::sprite(&BALL[spin as usize % 4], Ink::Red);
    scenery.piece(20, Area::around(at, side, side), look);
}

fn draw_instruction(scenery: &mut Scenery, layout: Layout, phase: Phase, view: &View) {
    let lawn = f32::midpoint(layout.foot, layout.row);
    match phase {
        Phase::Ready => {
            scenery.instruction(view, &say!(view, "bridge-tap-start"), lawn - 3.0);
            scenery.finger(view, Point::new(FIELD_WIDTH / 2.0, lawn + 3.0));
        }
        Phase::Aiming => scenery.instruction(view, &say!(view, "bridge-tap-roll"), 4.0),
        Phase::Rolling(_) => {}
    }
}

fn draw_medal(scenery: &mut Scenery, layout: Layout, ink: Ink) {
    let (look, middle) = (Look::sprite(&MEDAL, ink), FIELD_WIDTH / 2.0);
    if layout.is_plain {
        return scenery.piece(0, area_on(&MEDAL, Point::new(middle, 33.0), 1.0), look);
    }
    scenery.bunting();
    let area = area_on(&MEDAL, Point::new(middle, layout.height - 1.5), layout.height / 22.0);
    scenery.popup(0, area, look.emphasised(Emphasis::Strong));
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
