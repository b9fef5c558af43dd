use super::art::{CROWD, CUP, GALLOP, JOCKEY, STANDING};
use super::race::{Finish, LENGTH};
use super::rules::{COUNTDOWN_TICKS, Event, HorseRace, Move, PHOTO_TICKS, Phase, State};
use crate::engine::view_prelude::*;
use crate::games::scenery::{CLOUD, FIELD_WIDTH, HILL, STAR, Scenery, TREE, area_for, units};

const JOCKEY_INKS: [Ink; 3] = [Ink::Red, Ink::Blue, Ink::Green];
const HORSE_INKS: [Ink; 3] = [Ink::Brown, Ink::White, Ink::Orange];
const HEIGHT: f32 = 34.0;
const RAIL: f32 = 8.0;
const LANE: f32 = 8.0;
/// Where on the stage the horses start, and where the camera keeps the leader.
const START_X: f32 = 26.0;
const FINISH_X: f32 = 43.0;
/// The photograph magnifies the gaps by this much, and shows the winner after these ticks.
const ZOOM: f32 = 4.0;
const WINNER_SHOWN: i32 = PHOTO_TICKS - 80;

fn name(lane: usize) -> Message {
    msg!(format!("horse-race-horse-{}", lane + 1))
}

fn finish_message(finish: &Finish) -> Message {
    let id = if finish.is_close() { "horse-race-photo" } else { "horse-race-first" };
    msg!(id, horse = name(finish.order[0]))
}

fn result(finish: &Finish, pick: usize) -> Message {
    msg!("horse-race-result", horse = name(finish.order[0]), place = finish.place_of(pick) + 1)
}

fn lane_area(lane: usize) -> Area {
    Area::new(0.0, RAIL + 2.0 + LANE * lane as f32, FIELD_WIDTH, LANE)
}

/// How far along the course the left edge of the stage is.
fn camera(state: &State) -> f32 {
    let leader = units(state.race.noses[state.race.leader()]);
    (leader.min(units(LENGTH)) - FINISH_X).max(-START_X)
}

fn horse_at(nose: f32, lane: usize) -> Area {
    Area::new(nose - 14.0, lane_area(lane).y - 3.0, 14.0, 10.0)
}

fn horse_area(state: &State, lane: usize) -> Area {
    let race = &state.race;
    let nose = match state.phase {
        Phase::Finished(finish, ticks) if finish.is_close() => {
            let zoom = 1.0 + (ZOOM - 1.0) * ((ticks - 60) as f32 / 60.0).clamp(0.0, 1.0);
            // Even the smallest loss shows as a gap.
            let gap = units(finish.behind[lane]) * zoom
                + if lane == finish.order[0] { 0.0 } else { (zoom - 1.0) / 3.0 };
            FINISH_X - gap.min(26.0)
        }
        Phase::Finished(_, ticks) => {
            units(race.noses[lane] + race.speeds[lane] * ticks) - camera(state)
        }
        _ => units(race.noses[lane]) - camera(state),
    };
    horse_at(nose, lane)
}

impl Presenter for HorseRace {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let ended = state.previous.filter(|_| self.status(state) != Status::Playing);
        // The backdrop is the track, which a screen without colour then leaves empty.
        let mut scenery = Scenery::new(HEIGHT, Ink::Wood);
        if let Some(finish) = ended {
            draw_course(&mut scenery, units(LENGTH) - 7.0, 0);
            draw_prize_giving(&mut scenery, &finish, state.pick);
        } else {
            draw_course(
                &mut scenery,
                camera(state),
                if state.phase == Phase::Running { state.clock } else { 0 },
            );
            draw_runners(&mut scenery, state);
        }

        let mut scene = Scene::new(scenery.field);
        scene.caption = view.say(&caption(self, state));
        scene.counters = counters(self, state, view);
        if self.status(state) == Status::Lost && self.races == 1 {
            scene.notes.push(say!(view, "horse-race-try-series"));
        }
        let run = state.race.noses.map(|nose| (100 * nose / LENGTH).min(100));
        scene.description = match state.phase {
            Phase::Picking => scene.caption.clone(),
            _ => say!(
                view,
                "horse-race-description",
                first = run[0],
                second = run[1],
                third = run[2]
            ),
        };
        if state.phase == Phase::Picking {
            for (lane, ink) in JOCKEY_INKS.into_iter().enumerate() {
                let (step, label) = (Move::Pick(lane), view.say(&name(lane)));
                let choice = Choice::new(&label, Action::play(step)).keyed(step);
                scene
                    .choices
                    .push(choice.showing(Look::new(Shape::Flat, ink)).enabled(ended.is_none()));
                let stall = Area { x: 7.0, width: START_X - 4.0, ..lane_area(lane) };
                scene.spots.push(Spot::new(stall, step, Action::play(step)).labelled(label));
            }
        } else {
            scene
                .choices
                .push(Choice::new(say!(view, "horse-race-cheer"), Action::play(Move::Cheer)));
        }
        scene
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        let pick = state.pick;
        match event {
            Event::Picked => {
                effects.cue(Cue::Note(0));
                effects.remark(msg!("horse-race-picked", horse = name(pick)));
            }
            Event::Cheered => {
                effects.cue(Cue::Note(3 + state.cheers));
                effects.burst(horse_area(state, pick), JOCKEY_INKS[pick], "♥");
            }
            Event::CountedDown => effects.cue(Cue::Note(0)),
            Event::Started => {
                effects.cue(Cue::Launch);
                effects.remark(msg!("horse-race-off"));
            }
            // Three beats and a rest sound like a gallop.
            Event::Ran if matches!(state.race.tick % 24, 0 | 5 | 10) => effects.cue(Cue::Beat),
            Event::Ran => {}
            Event::NewLeader(leader) => {
                effects.remark(msg!("horse-race-leads", horse = name(leader)));
                if leader == pick {
                    effects.cue(Cue::Good);
                }
            }
            Event::Finished(finish) => {
                effects.cue(if finish.is_close() { Cue::Take } else { Cue::Clear });
                effects.remark(finish_message(&finish));
            }
            Event::Awarded { finish, points } => {
                effects.remark(result(&finish, pick));
                if points > 0 {
                    let label = if self.races > 1 { format!("+{points}") } else { String::new() };
                    effects.burst(lane_area(pick), Ink::Yellow, label);
                }
                if self.status(state) == Status::Playing {
                    effects.cue(if finish.order[0] == pick { Cue::LevelUp } else { Cue::Place });
                }
            }
        }
    }
}

/// Things further off pass more slowly. The crowd jumps as `clock` runs.
fn draw_course(scenery: &mut Scenery, camera: f32, clock: u32) {
    scenery.band(0.0, RAIL, Ink::Sky);
    scenery.wrapping_sprite(&CLOUD, Ink::White, 4.0 - camera * 0.05, -1.0);
    scenery.wrapping_sprite(&CLOUD, Ink::White, 36.0 - camera * 0.05, 0.0);
    for x in [0.0, 26.0, 52.0] {
        scenery.wrapping_sprite(&HILL, Ink::Grass, x - camera * 0.15, RAIL - 5.0);
    }
    scenery.band(RAIL - 1.0, 3.0, Ink::Grass);
    for x in [8.0, 31.0, 45.0] {
        scenery.wrapping_sprite(&TREE, Ink::Green, x - camera * 0.4, RAIL - 6.0);
    }
    for (stand, along) in (0..).zip([-22.0, 6.0, 130.0, 142.0, 252.0, 264.0, 276.0, 288.0, 300.0]) {
        let jump = ((clock / 10 + stand) % 2) as f32 * if clock > 0 { 0.6 } else { 0.0 };
        scenery.sprite(&CROWD, JOCKEY_INKS[stand as usize % 3], along - camera, RAIL - 4.0 - jump);
    }

    scenery.band(RAIL, 0.6, Ink::White);
    for post in 0..6 {
        let x = (post as f32 * 10.0 - camera).rem_euclid(60.0) - 3.0;
        scenery.flat(Area::new(x, RAIL, 0.6, 2.0), Ink::White);
        for lane in 1..3 {
            scenery.flat(
                Area::new(x - 3.0 * lane as f32 + 3.0, lane_area(lane).y, 3.0, 0.4),
                Ink::Sand,
            );
        }
    }
    scenery.flat(Area::new(-camera, RAIL + 2.0, 0.7, 3.0 * LANE), Ink::White);
    let line = units(LENGTH) - camera;
    scenery.flat(Area::new(line, 1.0, 0.6, RAIL + 1.0), Ink::Red);
    scenery.flat(Area::new(line, 1.0, 4.0, 3.0), Ink::Red);
    scenery.flat(Area::new(line, RAIL + 2.0, 2.0, 3.0 * LANE), Ink::White);
    for row in 0..3 * LANE as u32 {
        let square = Area::new(line + (row % 2) as f32, RAIL + 2.0 + row as f32, 1.0, 1.0);
        scenery.flat(square, Ink::Black);
    }
}

fn draw_horse(scenery: &mut Scenery, lane: usize, area: Area, pose: &'static Sprite, picked: bool) {
    let id = 10 * lane as u32;
    scenery.piece(id, area, Look::sprite(pose, HORSE_INKS[lane]));
    scenery.piece(id + 1, area, Look::sprite(&JOCKEY, JOCKEY_INKS[lane]));
    if picked {
        let at = Point::new((area.x - 2.5).max(7.5), area.y + 6.5);
        scenery.piece(id + 2, area_for(&STAR, at), Look::sprite(&STAR, Ink::Yellow));
    }
    let badge = Area::new(1.0, lane_area(lane).y + 2.0, 4.0, 4.0);
    scenery.piece(id + 3, badge, Look::new(Shape::Cell, JOCKEY_INKS[lane]).labelled(lane + 1));
}

fn draw_runners(scenery: &mut Scenery, state: &State) {
    for lane in 0..3 {
        let mut area = horse_area(state, lane);
        let stride = match state.phase {
            Phase::Picking | Phase::Counting(_) => None,
            Phase::Finished(finish, _) if finish.is_close() => Some(0),
            Phase::Finished(_, ticks) => {
                Some(state.race.noses[lane] + state.race.speeds[lane] * ticks)
            }
            Phase::Running => Some(state.race.noses[lane] + 330 * lane as i32),
        };
        let frame = stride.map(|distance| (distance / 250 % 4) as usize);
        area.y -= frame.map_or(0.0, |frame| [0.4, 0.0, 0.8, 0.0][frame]);
        let pose = frame.map_or(&STANDING, |frame| &GALLOP[frame]);
        draw_horse(scenery, lane, area, pose, lane == state.pick && state.phase != Phase::Picking);
    }
    match state.phase {
        Phase::Counting(left) => {
            let count = Look::new(Shape::Ball, Ink::Yellow)
                .labelled((left + COUNTDOWN_TICKS - 1) / COUNTDOWN_TICKS);
            scenery.piece(40, Area::new(34.0, 15.0, 14.0, 14.0), count);
        }
        Phase::Finished(finish, ticks) if finish.is_close() => {
            draw_photograph(scenery, &finish, ticks);
        }
        _ => {}
    }
}

fn draw_photograph(scenery: &mut Scenery, finish: &Finish, ticks: i32) {
    let edges = [
        Area::new(0.0, 0.0, FIELD_WIDTH, 2.0),
        Area::new(0.0, HEIGHT - 1.0, FIELD_WIDTH, 1.0),
        Area::new(0.0, 0.0, 1.0, HEIGHT),
        Area::new(FIELD_WIDTH - 1.0, 0.0, 1.0, HEIGHT),
    ];
    for (id, edge) in (50..).zip(edges) {
        scenery.piece(id, edge, Look::new(Shape::Flat, Ink::White));
    }
    if ticks >= WINNER_SHOWN {
        let at = Point::new(FINISH_X + 6.5, lane_area(finish.order[0]).centre().y - 1.0);
        scenery.piece(60, area_for(&CUP, at), Look::sprite(&CUP, Ink::Yellow));
    }
}

fn draw_prize_giving(scenery: &mut Scenery, finish: &Finish, pick: usize) {
    for lane in 0..3 {
        let nose = FINISH_X - 2.0 - 8.0 * finish.place_of(lane) as f32;
        draw_horse(scenery, lane, horse_at(nose, lane), &STANDING, lane == pick);
    }
    let at = Point::new(FINISH_X + 2.5, lane_area(finish.order[0]).centre().y - 1.0);
    scenery.piece(60, area_for(&CUP, at), Look::sprite(&CUP, Ink::Yellow));
}

fn caption(game: &HorseRace, state: &State) -> Message {
    match (state.phase, state.previous, state.announced_leader) {
        (Phase::Picking, None, _) => msg!("horse-race-choose"),
        (Phase::Picking, Some(finish), _) if state.number > game.races => {
            result(&finish, state.pick)
        }
        (Phase::Picking, Some(finish), _) => {
            msg!("horse-race-again", result = result(&finish, state.pick))
        }
        (Phase::Counting(_), ..) if game.is_final(state) => msg!("horse-race-final"),
        (Phase::Counting(_), ..) => msg!("horse-race-picked", horse = name(state.pick)),
        (Phase::Running, _, None) => msg!("horse-race-off"),
        (Phase::Running, _, Some(leader)) if state.race.noses[leader] > LENGTH * 4 / 5 => {
            msg!("horse-race-home-straight", horse = name(leader))
        }
        (Phase::Running, _, Some(leader)) => msg!("horse-race-leads", horse = name(leader)),
        (Phase::Finished(finish, WINNER_SHOWN..), ..) => {
            msg!("horse-race-by-a-nose", horse = name(finish.order[0]))
        }
        (Phase::Finished(finish, _), ..) => finish_message(&finish),
    }
}

fn counters(game: &HorseRace, state: &State, view: &View) -> Vec<Counter> {
    let mut counters = Vec::new();
    if game.races > 1 {
        let race = format!("{}/{}", state.number.min(game.races), game.races);
        counters.push(Counter::new(say!(view, "horse-race-race"), race));
        counters.push(Counter::new(say!(view, "horse-race-owl"), state.points[1]));
        counters.push(Counter::new(say!(view, "horse-race-fox"), state.points[2]));
    }
    let run = if state.number > game.races {
        LENGTH
    } else {
        state.race.noses[state.race.leader()].min(LENGTH)
    };
    let left = say!(view, "horse-race-metres", metres = (LENGTH - run) / 1000 * 10);
    counters.push(
        Counter::new(say!(view, "horse-race-to-go"), left)
            .with_gauge(run as f32 / LENGTH as f32, Ink::Accent),
    );
    counters
}
