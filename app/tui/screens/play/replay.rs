//! A record played again.

use std::time::Instant;

use ihroteka::engine::control::{Replay, ReplayInput};
use ihroteka::engine::scene::{Ink, Key};
use ihroteka::engine::text::clock_text;
use ihroteka::{Entry, Playthrough, msg, say};

use super::motion::Animations;
use super::spectate::draw_beside;
use super::{TICK, ticks_since};
use crate::tui::context::Context;
use crate::tui::event::{Event, Stroke, Touch};
use crate::tui::paint::{Canvas, Pen, Rect, width_of};
use crate::tui::screens::page::Offer;
use crate::tui::screens::{Go, Page, Screen};

const SIDE: i32 = 22;
/// The share of the whole that Page Up and Page Down pass over.
const LEAP: f32 = 0.1;

pub struct ReplayScreen {
    entry: &'static Entry,
    replay: Replay,
    effects: Animations,
    ticked: Instant,
    /// Where the timeline was drawn.
    timeline: Rect,
}

impl ReplayScreen {
    pub fn new(playthrough: &Playthrough) -> Self {
        Self {
            entry: playthrough.variant().entry(),
            replay: Replay::new(playthrough),
            effects: Animations::default(),
            ticked: Instant::now(),
            timeline: Rect::default(),
        }
    }

    fn draw_timeline(&mut self, canvas: &mut Canvas, row: Rect) {
        let place = self.replay.place();
        let digits = place.moves.to_string().len();
        let state = format!("{} ×{:<4} ", if place.playing { '▶' } else { '‖' }, place.speed);
        let count = format!(" {:digits$}/{}", place.made, place.moves);
        let start = canvas.write(row.x, row.y, &state, canvas.pen(Ink::Accent).bold());
        self.timeline = Rect::new(start, row.y, row.right() - start - width_of(&count), 1);
        let knob = (place.share * (self.timeline.width - 1) as f32).round() as i32;
        for step in 0..self.timeline.width {
            let (symbol, pen) = match step.cmp(&knob) {
                std::cmp::Ordering::Less => ('━', canvas.pen(Ink::Accent)),
                std::cmp::Ordering::Equal => ('●', canvas.pen(Ink::Text)),
                std::cmp::Ordering::Greater => ('─', Pen::new(canvas.palette.faint())),
            };
            canvas.put(start + step, row.y, symbol, pen);
        }
        canvas.write(self.timeline.right(), row.y, &count, canvas.muted());
    }

    fn input_of(&self, stroke: Stroke) -> Option<ReplayInput> {
        let share = self.replay.place().share;
        Some(match stroke {
            Stroke::Key(Key::Space | Key::Enter) => ReplayInput::Toggle,
            Stroke::Key(Key::Left) => ReplayInput::Back,
            Stroke::Key(Key::Right) => ReplayInput::Forward,
            Stroke::Key(Key::Up | Key::Char('+' | '=')) => ReplayInput::Faster,
            Stroke::Key(Key::Down | Key::Char('-')) => ReplayInput::Slower,
            Stroke::Key(Key::Char(digit)) => ReplayInput::Seek(digit.to_digit(10)? as f32 / 10.0),
            Stroke::PageUp => ReplayInput::Seek(share - LEAP),
            Stroke::PageDown => ReplayInput::Seek(share + LEAP),
            Stroke::Home => ReplayInput::Seek(0.0),
            Stroke::End => ReplayInput::Seek(1.0),
            _ => return None,
        })
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        let offer = |key, id: &'static str| Offer::new(Stroke::Key(key), &msg!(id), context);
        let title =
            format!("{} · {}", context.say(&self.entry.name()), say!(context, "coach-replay"));
        page.header(&title, &[Offer::new(Stroke::Escape, &msg!("tui-back"), context)]);
        page.footer(&[
            offer(
                Key::Space,
                if self.replay.place().playing { "command-pause" } else { "tui-watch" },
            ),
            offer(Key::Left, "tui-step-back"),
            offer(Key::Right, "tui-step-on"),
            offer(Key::Down, "tui-slower"),
            offer(Key::Up, "tui-faster"),
        ]);
        let (body, mut frame) = (page.body(), self.replay.frame(&context.translator, None));
        let canvas = &mut page.canvas;
        context.speaker.hold(frame.scene.tone);
        if !context.preferences.reduced_motion {
            self.effects.glide(&mut frame.scene.stage, context.now);
        }
        let room = Rect { height: body.height - 1, ..body };
        let (placement, column) = draw_beside(canvas, room, SIDE, &frame);
        canvas.clipped(room.pixels(), |canvas| {
            self.effects.draw_bursts(canvas, &placement, context.now);
        });

        let mut figures = Vec::from_iter(
            frame.score.map(|score| (say!(context, "label-score"), score.to_string())),
        );
        figures.push((say!(context, "label-time"), clock_text(frame.seconds)));
        figures.push((say!(context, "label-moves"), frame.moves.to_string()));
        figures
            .extend(frame.scene.counters.into_iter().map(|counter| (counter.label, counter.value)));
        for (row, (label, value)) in (0..).zip(&figures) {
            canvas.figure(column.row(row), label, value);
        }
        canvas.paragraph(
            column.below(figures.len() as i32 + 1),
            &frame.scene.caption,
            canvas.pen(Ink::Text),
        );
        self.draw_timeline(canvas, body.row(body.height - 1).centred(body.width.min(100), 1));
    }

    fn handle(&mut self, event: &Event, _context: &mut Context) -> Go {
        let input = match (event, event.stroke()) {
            (&Event::Pointer(Touch::Down | Touch::Dragged, x, row), _)
                if self.timeline.grown(2, 0).contains(x, row) =>
            {
                Some(ReplayInput::Seek(
                    (x - self.timeline.x) as f32 / (self.timeline.width - 1).max(1) as f32,
                ))
            }
            (_, Some(Stroke::Escape)) => return Go::Back,
            (_, Some(stroke)) if stroke.hotkey() == Some('q') => return Go::Quit,
            (_, stroke) => stroke.and_then(|stroke| self.input_of(stroke)),
        };
        if let Some(input) = input {
            self.replay.input(input);
        }
        Go::Stay
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        (self.replay.place().playing || self.effects.is_animating(context.now))
            .then(|| self.ticked + TICK)
    }

    fn advance(&mut self, context: &mut Context) {
        self.replay.tick(ticks_since(&mut self.ticked, context.now));
        self.effects.advance(context.now);
        let effects = self.replay.take_effects();
        context.speaker.strike(&effects.cues);
        if !context.preferences.reduced_motion {
            self.effects.burst(effects.bursts, context.now);
        }
    }

    fn step_away(&mut self, context: &mut Context) {
        context.speaker.hold(None);
    }
}
