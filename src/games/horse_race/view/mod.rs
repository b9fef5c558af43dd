mod card;
mod course;
mod horses;
mod layout;
mod sounds;

use super::hints::horse_name as name;
use super::race::{Finish, LENGTH};
use super::rules::{Event, HorseRace, Move, Phase, State};
use crate::engine::view_prelude::*;
use crate::games::scenery::{Scenery, idle_clock, room_left, units};
use card::{STRETCH_ID, draw_card, draw_ground};
use course::draw_course;
use horses::{JOCKEY_INKS, WINNER_SHOWN, draw_line_up, draw_numbers, draw_podium, draw_runners};
use layout::Layout;

/// Ticks of the race for which a finger is shown that it can cheer.
const CHEER_INSTRUCTION_TICKS: i32 = 150;
const OWN_LANE_ID: u32 = 41;

fn finish_message(finish: &Finish) -> Message {
    let id = if finish.is_close() { "horse-race-photo" } else { "horse-race-first" };
    msg!(id, horse = name(finish.order[0]))
}

fn result(finish: &Finish, pick: usize) -> Message {
    msg!("horse-race-result", horse = name(finish.order[0]), place = finish.place_of(pick) + 1)
}

impl Presenter for HorseRace {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let ended = state.previous.filter(|_| self.status(state) != Status::Playing);
        let room = room_left(view.surface, ended.is_some());
        let layout = if view.on_paper { Layout::PAPER } else { Layout::of(room) };
        let mut scene = Scene::new(picture(state, ended, layout, view).field);
        scene.caption = view.say(&caption(self, state));
        scene.omitted = &[Standard::Time, Standard::Moves, Standard::Undo];
        scene.counters = counters(self, state, layout, view);
        if self.status(state) == Status::Lost && self.races == 1 {
            scene.notes.push(say!(view, "horse-race-try-series"));
        }
        let run = state.race.noses.map(|nose| (100 * nose / LENGTH).min(100));
        scene.description = match state.phase {
            Phase::Picking => match state.race.card.filter(|_| ended.is_none()) {
                Some(card) => card::description(&card, view),
                None => scene.caption.clone(),
            },
            _ => say!(
                view,
                "horse-race-description",
                first = run[0],
                second = run[1],
                third = run[2]
            ),
        };
        add_controls(&mut scene, state, ended.is_some(), layout, view);
        scene
    }

    /// The cells are the track's stretches.
    fn marked_area(&self, _: &State, cell: usize, scene: &Scene, _: &View) -> Option<Area> {
        scene.stage.piece_area(STRETCH_ID + cell as u32)
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        let room = room_left(effects.surface, self.status(state) != Status::Playing);
        let (pick, layout) = (state.pick, Layout::of(room));
        match event {
            Event::Picked => {
                effects.cue(Cue::Note(0));
                effects.remark(msg!("horse-race-picked", horse = name(pick)));
            }
            Event::Cheered => {
                effects.cue(Cue::Note(3 + state.cheers));
                effects.burst(layout.horse_area(state, pick), JOCKEY_INKS[pick], "♥");
            }
            Event::CountedDown => effects.cue(Cue::Note(0)),
            Event::Started => {
                effects.cue(Cue::Own(&sounds::BUGLE));
                effects.remark(msg!("horse-race-off"));
            }
            // Three beats and a rest sound like a gallop.
            Event::Ran if matches!(state.race.tick % 24, 0 | 5 | 10) => {
                effects.cue(Cue::Own(&sounds::HOOF));
            }
            Event::Ran => {}
            Event::NewLeader(leader) => {
                effects.remark(msg!("horse-race-leads", horse = name(leader)));
                if leader == pick {
                    effects.cue(Cue::Good);
                }
            }
            Event::Finished(finish) => {
                effects.cue(Cue::Own(if finish.is_close() {
                    &sounds::SHUTTER
                } else {
                    &sounds::CROWD
                }));
                effects.remark(finish_message(&finish));
            }
            Event::Awarded { finish, points } => {
                effects.remark(result(&finish, pick));
                if points > 0 {
                    let label =
                        if self.keeps_score() { format!("+{points}") } else { String::new() };
                    effects.burst(layout.lane_area(pick), Ink::Yellow, label);
                }
                if self.status(state) == Status::Playing {
                    effects.cue(if finish.order[0] == pick { Cue::LevelUp } else { Cue::Place });
                }
            }
        }
    }
}

fn picture(state: &State, ended: Option<Finish>, layout: Layout, view: &View) -> Scenery {
    // The backdrop is the track, which a screen without colour then leaves empty.
    let mut scenery = Scenery::sized(layout.width, layout.height, Ink::Wood);
    match ended {
        Some(finish) if layout.is_plain => {
            draw_course(&mut scenery, layout, units(LENGTH) - 7.0, 0);
            draw_line_up(&mut scenery, layout, &finish, state.pick);
        }
        Some(finish) => {
            draw_course(&mut scenery, layout, units(LENGTH) - layout.width - 1.0, 0);
            draw_podium(&mut scenery, layout, &finish, state.pick);
            return scenery;
        }
        None => {
            if state.phase != Phase::Picking && !layout.is_plain {
                let glow = Look::new(Shape::Flat, Ink::Yellow).emphasised(Emphasis::Dim);
                scenery.piece(OWN_LANE_ID, layout.lane_area(state.pick), glow);
            }
            let clock = if state.phase == Phase::Running { state.clock } else { 0 };
            draw_course(&mut scenery, layout, layout.camera(state), idle_clock(view, clock));
            if let Some(card) = &state.race.card {
                draw_ground(&mut scenery, layout, card, layout.camera(state));
                draw_card(&mut scenery, layout, card, state, view);
            }
            draw_runners(&mut scenery, layout, state);
        }
    }
    if view.surface.touch {
        draw_instructions(&mut scenery, state, layout, view);
    } else if layout.is_plain || state.phase == Phase::Picking {
        draw_numbers(&mut scenery, layout);
    }
    scenery
}

fn draw_instructions(scenery: &mut Scenery, state: &State, layout: Layout, view: &View) {
    // A varied track has its stretches at the top, and the names in its table.
    let is_even = state.race.card.is_none();
    if state.phase == Phase::Picking && is_even {
        for (lane, ink) in JOCKEY_INKS.into_iter().enumerate() {
            let x = f32::midpoint(layout.start_x + 0.7, layout.width);
            let plate = Area::around(Point::new(x, layout.lane_area(lane).centre().y), 14.0, 4.8);
            let look = Look::new(Shape::Tile, ink).labelled(view.say(&name(lane)));
            scenery.popup(10 * lane as u32 + 5, plate, look);
        }
    }
    match state.phase {
        _ if state.number > 1 => {}
        Phase::Picking => {
            if is_even {
                scenery.instruction(view, &say!(view, "horse-race-tap-horse"), 2.8);
            }
            let horse = layout.horse_area(state, 1).centre();
            scenery.finger(view, Point::new(horse.x + 2.0, horse.y + 1.0));
        }
        Phase::Running if state.cheers == 0 && state.race.tick < CHEER_INSTRUCTION_TICKS => {
            let y = if is_even { 2.8 } else { 6.8 };
            scenery.instruction(view, &say!(view, "horse-race-tap-cheer"), y);
        }
        _ => {}
    }
}

/// A finger has the stage itself, and other players have buttons too.
fn add_controls(scene: &mut Scene, state: &State, is_over: bool, layout: Layout, view: &View) {
    if state.phase == Phase::Picking {
        for (lane, ink) in JOCKEY_INKS.into_iter().enumerate() {
            let (step, label) = (Move::Pick(lane), view.say(&name(lane)));
            let spot = |area| Spot::new(area, step, Action::play(step)).labelled(label.clone());
            let area = layout.lane_area(lane);
            if view.surface.touch {
                // A horse stands higher than its lane.
                scene.spots.push(spot(Area { y: area.y - 1.0, ..area }).keyed(step));
            } else {
                let choice = Choice::new(&label, Action::play(step)).keyed(step);
                scene.choices.push(choice.showing(Look::new(Shape::Flat, ink)).enabled(!is_over));
                scene.spots.push(spot(Area { x: layout.start_x - 19.0, width: 22.0, ..area }));
            }
        }
        return;
    }
    let (label, cheer) = (say!(view, "horse-race-cheer"), Action::play(Move::Cheer));
    if view.surface.touch {
        let everywhere = Area::new(0.0, 0.0, layout.width, layout.height);
        scene.spots.push(Spot::new(everywhere, Move::Cheer, cheer).labelled(label.clone()));
        // When this key goes, the controller knows not to take a late cheer for the next pick.
        scene.bindings.push(Binding::new(Key::Space, label, Move::Cheer).drawn_as('♥'));
    } else {
        scene.choices.push(Choice::new(label, cheer));
    }
}

fn caption(game: &HorseRace, state: &State) -> Message {
    match (state.phase, state.previous, state.announced_leader) {
        (Phase::Picking, None, _) if game.is_varied => msg!("horse-race-choose-by-ground"),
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

fn counters(game: &HorseRace, state: &State, layout: Layout, view: &View) -> Vec<Counter> {
    let mut counters = Vec::new();
    if game.races > 1 {
        let race = format!("{}/{}", state.number.min(game.races), game.races);
        counters.push(Counter::new(say!(view, "horse-race-race"), race));
        counters.push(Counter::new(say!(view, "horse-race-owl"), state.points[1]));
        counters.push(Counter::new(say!(view, "horse-race-fox"), state.points[2]));
    }
    if !layout.is_plain {
        return counters;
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
