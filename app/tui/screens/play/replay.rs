//! A record played again.

use std::time::Instant;

use ihroteka::engine::control::{Replay, ReplayInput};
use ihroteka::engine::scene::{Ink, Key};
use ihroteka::engine::text::clock_text;
use ihroteka::{Entry, Playthrough, msg, say};

use super::animations::Animations;
use super::clock::{TICK, ticks_since};
use super::stage::draw_beside;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::{Canvas, Pen, Rect, width_of};
use crate::app::tui::screens::page::{KeyButton, Page};
use crate::app::tui::screens::screen::{Navigation, Screen};

const SIDE: i32 = 22;
/// The share of the whole that Page Up and Page Down pass over.
const PAGE_STEP: f32 = 0.1;

pub struct ReplayScreen {
    entry: &'static Entry,
    replay: Replay,
    animations: Animations,
    ticked: Instant,
    /// Where the timeline was drawn.
    timeline: Rect,
}

impl ReplayScreen {
    pub fn new(playthrough: &Playthrough) -> Self {
        Self {
            entry: playthrough.variant().entry(),
            replay: Replay::new(playthrough),
            animations: Animations::default(),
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

    fn input_of(&self, stroke: Keystroke) -> Option<ReplayInput> {
        let share = self.replay.place().share;
        Some(match stroke {
            Keystroke::Key(Key::Space | Key::Enter) => ReplayInput::Toggle,
            Keystroke::Key(Key::Left) => ReplayInput::Back,
            Keystroke::Key(Key::Right) => ReplayInput::Forward,
            Keystroke::Key(Key::Up | Key::Char('+' | '=')) => ReplayInput::Faster,
            Keystroke::Key(Key::Down | Key::Char('-')) => ReplayInput::Slower,
            Keystroke::Key(Key::Char(digit)) => {
                ReplayInput::Seek(digit.to_digit(10)? as f32 / 10.0)
            }
            Keystroke::PageUp => ReplayInput::Seek(share - PAGE_STEP),
            Keystroke::PageDown => ReplayInput::Seek(share + PAGE_STEP),
            Keystroke::Home => ReplayInput::Seek(0.0),
            Keystroke::End => ReplayInput::Seek(1.0),
            _ => return None,
        })
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        let button =
            |key, id: &'static str| KeyButton::new(Keystroke::Key(key), &msg!(id), context);
        let title =
            format!("{} · {}", context.say(&self.entry.name()), say!(context, "coach-replay"));
        page.header(&title, &[KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context)]);
        page.footer(&[
            button(
                Key::Space,
                if self.replay.place().playing { "command-pause" } else { "tui-watch" },
            ),
            button(Key::Left, "tui-step-back"),
            button(Key::Right, "tui-step-on"),
            button(Key::Down, "tui-slower"),
            button(Key::Up, "tui-faster"),
        ]);
        self.replay.set_surface(context.surface);
        let (body, mut frame) = (page.body(), self.replay.frame(&context.translator, None));
        let canvas = &mut page.canvas;
        context.speaker.set_tone(frame.scene.tone);
        if !context.preferences.reduced_motion {
            self.animations.glide(&mut frame.scene.stage, context.now);
        }
        let room = Rect { height: body.height - 1, ..body };
        let (placement, column) = draw_beside(canvas, room, SIDE, &frame);
        canvas.clipped(room.pixels(), |canvas| {
            self.animations.draw_bursts(canvas, &placement, context.now);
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

    fn handle(&mut self, event: &Event, _context: &mut Context) -> Navigation {
        let input = match (event, event.stroke()) {
            (&Event::Pointer(MouseAction::Down | MouseAction::Dragged, x, row), _)
                if self.timeline.grown(2, 0).contains(x, row) =>
            {
                Some(ReplayInput::Seek(
                    (x - self.timeline.x) as f32 / (self.timeline.width - 1).max(1) as f32,
                ))
            }
            (_, Some(Keystroke::Escape)) => return Navigation::Back,
            (_, Some(stroke)) if stroke.hotkey() == Some('q') => return Navigation::Quit,
            (_, stroke) => stroke.and_then(|stroke| self.input_of(stroke)),
        };
        if let Some(input) = input {
            self.replay.input(input);
        }
        Navigation::Stay
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        (self.replay.place().playing || self.animations.is_animating(context.now))
            .then(|| self.ticked + TICK)
    }

    fn advance(&mut self, context: &mut Context) {
        self.replay.tick(ticks_since(&mut self.ticked, context.now));
        self.animations.advance(context.now);
        let effects = self.replay.take_effects();
        context.speaker.play_cues(&effects.cues);
        if !context.preferences.reduced_motion {
            self.animations.burst(effects.bursts, context.now);
        }
    }

    fn on_leave(&mut self, context: &mut Context) {
        context.speaker.set_tone(None);
    }
}
