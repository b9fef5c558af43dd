use super::art::{ASLEEP, AWAKE, OOPS, SINGING, SMILING, YAWN};
use super::layout::Layout;
use super::rules::{
    CELLS, COLUMNS, Dot, Event, LIVES, MemoryDots, Move, Phase, ROWS, State, in_reading_order,
};
use super::teacher::chain_of;
use crate::engine::view_prelude::*;
use crate::games::scenery::hearts;

/// Ticks in which a finished round is played out: the dots hop in turn, or the order is traced.
const REVIEW_TICKS: u32 = 54;
/// A chain this long is worth cheering, though the game was not won.
const TRIUMPHANT_CHAIN: usize = 7;
/// The height of a dot's tag in CSS pixels.
const TAG_PIXELS: f32 = 24.0;
const INKS: [Ink; 7] =
    [Ink::Red, Ink::Yellow, Ink::Cyan, Ink::Orange, Ink::Green, Ink::Pink, Ink::Purple];

/// A dot's look depends only on its cell, so that it never gives the order away.
fn ink(dot: Dot) -> Ink {
    INKS[dot.cell % INKS.len()]
}

/// Each cell has a note of its own, so the order is also a tune.
fn note(dot: Dot) -> Cue {
    Cue::Note((dot.cell % COLUMNS + 2 * (ROWS - 1 - dot.cell / COLUMNS)) as u8)
}

fn correction(state: &State) -> Message {
    let cell = state.shown[state.answered].name().to_string();
    msg!("memory-dots-wrong", cell = cell, number = state.answered + 1)
}

impl Presenter for MemoryDots {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let layout = Layout::of(view.surface.shape().filter(|_| !view.on_paper));
        let is_reviewed = matches!(state.phase, Phase::Right | Phase::Wrong(_))
            && !layout.is_plain
            && view.age < REVIEW_TICKS;
        let part = if is_reviewed { view.age as f32 / REVIEW_TICKS as f32 } else { 1.0 };
        let mut field = layout.night();
        field.lines = chain(state, &layout, part);
        let mut spots = Vec::new();
        for dot in in_reading_order(self.visible(state)) {
            let order = state.shown.iter().position(|other| *other == dot).unwrap_or_default();
            let area = self.place(state, &layout, order, part);
            let mut piece = Piece::new(dot.cell as u32, area, look(state, dot, order, &layout));
            let is_waiting = state.phase == Phase::Answering && order >= state.answered;
            if is_waiting && !layout.is_plain {
                wake(&mut piece, dot, &layout, view);
            }
            field.pieces.push(piece.moving(Motion::Instant));
            // A finger may also tap a dot too soon or twice, and be told so.
            let is_in_play = matches!(state.phase, Phase::Showing | Phase::Answering);
            if is_waiting || is_in_play && view.surface.touch {
                let name = dot.name();
                spots.push(Spot::new(layout.dot(dot), name, Action::play(name)).keyed(name));
            }
        }
        if state.phase == Phase::Ready {
            let look = Look::new(Shape::Ball, Ink::Yellow).with_sprite(&ASLEEP);
            let button = layout.start_button();
            field.pieces.push(Piece::new(CELLS as u32, button, look).moving(Motion::Instant));
            let start = Spot::new(button, Move::Start, Action::play(Move::Start));
            spots.push(start.labelled(say!(view, "memory-dots-start")));
        }

        let mut scene = Scene::new(field);
        scene.spots = spots;
        scene.moving = is_reviewed;
        scene.omitted = &[Standard::Time, Standard::Moves];
        scene.caption = view.say(&match state.phase {
            Phase::Ready if view.surface.touch => msg!("memory-dots-wake"),
            Phase::Ready => msg!("memory-dots-ready"),
            Phase::Showing => msg!("memory-dots-watch"),
            Phase::Answering if state.answered == 0 => msg!("memory-dots-your-turn"),
            Phase::Answering => {
                msg!("memory-dots-go-on", done = state.answered, count = state.length)
            }
            Phase::Right => msg!("memory-dots-right", count = state.length),
            Phase::Wrong(_) if view.surface.touch => msg!("memory-dots-order"),
            Phase::Wrong(_) => correction(state),
        });
        let cells: Vec<_> =
            in_reading_order(self.visible(state)).iter().map(|it| it.name().to_string()).collect();
        scene.description =
            say!(view, "memory-dots-description", count = cells.len(), cells = cells.join(", "));
        let most = view.part.and_then(chain_of).unwrap_or(CELLS);
        scene.counters = vec![
            Counter::new(say!(view, "memory-dots-dots"), format!("{}/{most}", state.length))
                .with_gauge(state.length as f32 / most as f32, Ink::Yellow),
            Counter::new(say!(view, "memory-dots-lives"), hearts(state.lives, LIVES)),
        ];
        let is_over = self.status(state) != Status::Playing;
        // The result has the score, and a turned phone has no room for it twice.
        if view.surface.touch && is_over && !scene.moving {
            (scene.counters, scene.caption) = (Vec::new(), String::new());
            scene.omitted = &[Standard::Time, Standard::Moves, Standard::Score];
        }
        if is_over && state.score > 0 {
            let longest = state.length - usize::from(state.phase != Phase::Right);
            scene.notes.push(say!(view, "memory-dots-summary", count = longest));
            scene.triumph =
                (longest >= TRIUMPHANT_CHAIN).then(|| say!(view, "memory-dots-triumph"));
        }
        scene
    }

    fn marked_area(
        &self,
        _state: &State,
        cell: usize,
        scene: &Scene,
        _view: &View,
    ) -> Option<Area> {
        scene.stage.piece_area(cell as u32)
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            Event::Started => effects.cue(Cue::Own(&YAWN)),
            Event::Appeared(dot) => {
                effects.cue(note(dot));
                effects.remark(msg!("memory-dots-appears", cell = dot.name().to_string()));
            }
            Event::AllShown => effects.remark(msg!("memory-dots-your-turn")),
            Event::Right { dot, points } => {
                effects.cue(note(dot));
                let label = points.map_or_else(String::new, |points| format!("+{points}"));
                effects.burst(Layout::of(effects.surface.shape()).dot(dot), ink(dot), label);
                if points.is_some() {
                    effects.cue(Cue::Good);
                    effects.remark(msg!("memory-dots-right", count = state.length));
                }
            }
            Event::Wrong => {
                effects.cue(Cue::Own(&OOPS));
                effects.remark(correction(state));
            }
        }
    }
}

fn look(state: &State, dot: Dot, order: usize, layout: &Layout) -> Look {
    let ball = Look::new(Shape::Ball, ink(dot));
    match state.phase {
        Phase::Showing if order + 1 == state.shown.len() => ball.with_sprite(&SINGING),
        Phase::Ready | Phase::Showing => ball.with_sprite(&ASLEEP),
        Phase::Answering | Phase::Right if order < state.answered => ball.with_sprite(&SMILING),
        Phase::Answering | Phase::Right => ball.labelled(dot.name()),
        Phase::Wrong(cell) => ball.labelled(order + 1).emphasised(match order {
            _ if cell == dot.cell => Emphasis::Bad,
            _ if order == state.answered => Emphasis::Strong,
            _ if layout.is_plain => Emphasis::Dim,
            _ => Emphasis::None,
        }),
    }
}

/// Gives a dot that waits to be tapped a face, and its name where keys or a hint use it.
fn wake(piece: &mut Piece, dot: Dot, layout: &Layout, view: &View) {
    let name = dot.name().to_string();
    piece.look = Look::new(Shape::Ball, ink(dot)).with_sprite(&AWAKE);
    if !view.surface.touch || view.hinted == Some(&name) {
        let height = view.surface.units(TAG_PIXELS, (layout.width, layout.height)).max(2.0);
        let at = Point::new(piece.area.width / 2.0, piece.area.height - height * 0.6);
        let tag = Look::new(Shape::Bar, Ink::White).labelled(name);
        piece.parts.push(Piece::part(Area::around(at, height * 1.6, height), tag));
    }
}

/// The way through the dots that have been pointed to and, after a mistake, `part` of the rest.
fn chain(state: &State, layout: &Layout, part: f32) -> Vec<Line> {
    let way = |dots: &[Dot]| dots.iter().map(|dot| layout.dot(*dot).centre()).collect();
    let mut lines = Vec::new();
    if state.answered > 1 {
        lines.push(Line::new(way(&state.shown[..state.answered]), Ink::Yellow, 0.3));
    }
    if matches!(state.phase, Phase::Wrong(_)) && !layout.is_plain {
        let rest = &state.shown[state.answered.saturating_sub(1)..];
        let traced = (rest.len() as f32 * part).ceil() as usize;
        lines.push(Line::new(way(&rest[..traced]), Ink::White, 0.3).dashed());
    }
    lines
}

impl MemoryDots {
    /// The newest dot is larger while its note sounds, and after a right round each hops in turn.
    fn place(&self, state: &State, layout: &Layout, order: usize, part: f32) -> Area {
        let mut area = layout.dot(state.shown[order]);
        let is_newest = state.phase == Phase::Showing && order + 1 == state.shown.len();
        if is_newest && state.age < self.interval(state) * 2 / 3 {
            area = Area::around(area.centre(), area.width * 1.25, area.height * 1.25);
        }
        if state.phase == Phase::Right {
            let own = (3.0 * part - 2.0 * order as f32 / state.length as f32).clamp(0.0, 1.0);
            area.y -= area.height * own * (1.0 - own);
        }
        area
    }
}
