//! Draws a controller's frame.

use ihroteka::engine::control::{Command, Frame, Input, Notice, NoticeKind, Phase, Target};
use ihroteka::engine::scene::{Action, Area, Ink, Stage, Typing};
use ihroteka::{msg, say};

use super::layout::Layout;
use super::{Play, Shortcut, facts, introduction};
use crate::tui::context::Context;
use crate::tui::event::Stroke;
use crate::tui::paint::{Canvas, Fit, Mark, Pen, Placement, Rect, wrap};
use crate::tui::screens::Page;
use crate::tui::screens::page::Offer;

impl Play {
    pub(super) fn draw_frame(&mut self, page: &mut Page, context: &Context) {
        let mut frame = self.controller.frame();
        let offer = |it: Shortcut| Offer::new(it.stroke(&self.controller), &it.name(), context);
        context.speaker.hold(frame.scene.tone);
        if let Some(text) = self.daily_line.clone().filter(|_| frame.phase == Phase::Ended) {
            frame.notice = Some(Notice { kind: NoticeKind::Plain, text });
        }
        if let (None, Some(step)) =
            (&frame.notice, frame.ending.as_ref().and_then(|it| it.harder.as_deref()))
        {
            let text = say!(context, "tui-harder", step = step);
            frame.notice = Some(Notice { kind: NoticeKind::Plain, text });
        }
        let menu = Offer::new(Stroke::Escape, &msg!("tui-menu"), context);
        let switch = msg!(if context.preferences.muted { "tui-unmute" } else { "tui-mute" });
        let sound = Offer::new(Shortcut::Sound.stroke(&self.controller), &switch, context);
        let offers = [sound, offer(Shortcut::Settings), offer(Shortcut::Help), menu];
        let first = usize::from(!context.speaker.has_device());
        page.header(&context.say(&self.entry().name()), &offers[first..]);
        page.footer(&self.offers(&frame, context));
        let body = page.body();
        let canvas = &mut page.canvas;
        self.pointer.buttons.clear();
        if frame.phase == Phase::Paused {
            self.introduction = None;
            return self.draw_pause(canvas, body, context);
        }
        let is_puzzle = self.controller.playthrough().variant().capabilities().puzzle();
        // A counter that comes and goes must not swing the layout to and fro.
        self.fact_rows = self.fact_rows.max(facts::rows_needed(&frame, is_puzzle));
        let layout = Layout::of(&frame.scene, body, self.fact_rows);
        if !context.preferences.reduced_motion {
            self.effects.glide(&mut frame.scene.stage, context.now);
        }
        let placement = draw_stage(canvas, layout.fit, layout.stage, &frame);
        self.pointer.stage = Some(placement);
        if !layout.fit.whole {
            canvas.cut_off.push("the stage".into());
        }
        let cell = if placement.scale.1 >= 4.0 && body.height >= 36 { 4 } else { 2 };
        let facts = facts::draw(canvas, &layout.columns, &frame, self.entry(), cell, context);
        self.pointer.buttons = facts.buttons;
        self.introduction.take_if(|_| facts.explained);
        // The buttons keep their room at the end, so that the stage stays where it was.
        if frame.ending.is_some()
            && frame.scene.choices.iter().all(|it| matches!(it.action, Action::Play(_)))
        {
            frame.scene.choices.clear();
        }
        let buttons = layout.grid.draw(canvas, layout.choices, &frame.scene.choices, &frame.marks);
        self.pointer.buttons.extend(buttons.into_iter().zip((0..).map(Input::Choice)));
        canvas.clipped(layout.stage.pixels(), |canvas| {
            self.effects.draw_bursts(canvas, &placement, context.now);
        });
        draw_message(canvas, layout.message, &frame, context);
        self.effects.draw_confetti(canvas, body, context.now);
        if let Some(card) = &mut self.introduction {
            *card = introduction::draw(
                canvas,
                body,
                self.controller.playthrough().variant().entry(),
                context,
            );
        }
    }

    fn offers(&self, frame: &Frame, context: &Context) -> Vec<Offer> {
        use Command::{Hint, NewDeal, Pause, Redo, Restart, Solution, Undo};
        let (leading, commands): (_, &[_]) = match frame.phase {
            Phase::Ended => (Some((Stroke::ENTER, "tui-play-again")), &[Undo, Redo, Restart]),
            Phase::Paused => (Some((Stroke::ENTER, "tui-continue")), &[Restart, NewDeal]),
            Phase::Watching => (Some((Stroke::Escape, "tui-take-over")), &[Pause]),
            Phase::Ready | Phase::Playing => {
                (None, &[Hint, Undo, Redo, Restart, NewDeal, Pause, Solution])
            }
        };
        let works = |command: &&Command| match command {
            Undo => frame.can_undo,
            Redo => frame.can_redo,
            _ => true,
        };
        let offer = |command: &Command| {
            Offer::new(
                Shortcut::Command(*command).stroke(&self.controller),
                &command.name(),
                context,
            )
        };
        let leading = leading.map(|(stroke, id)| Offer::new(stroke, &msg!(id), context).leading());
        let capabilities = self.controller.playthrough().variant().capabilities();
        let coaching = frame.ending.iter().flat_map(|ending| {
            let harder = ending.harder.as_ref().map(|_| Shortcut::Harder);
            [harder, capabilities.solvable.then_some(Shortcut::Review), Some(Shortcut::Replay)]
        });
        let coaching = coaching.flatten().chain(frame.can_ease.then_some(Shortcut::Easier));
        leading
            .into_iter()
            .chain(coaching.map(|it| Offer::new(it.stroke(&self.controller), &it.name(), context)))
            .chain(commands.iter().filter(works).map(offer))
            .collect()
    }

    /// The clock is stopped, so the stage is hidden.
    fn draw_pause(&self, canvas: &mut Canvas, body: Rect, context: &Context) {
        let card = body.centred(body.width.min(76), 13);
        let bars = card.row(0).centred(8, 1).pixels();
        for x in [bars.x, bars.x + 5] {
            canvas.fill(Rect::new(x, bars.y, 3, 8), canvas.ink(Ink::Accent));
        }
        canvas.write_centred(
            card.row(5),
            &say!(context, "tui-paused"),
            canvas.pen(Ink::Text).bold(),
        );
        canvas.centred_paragraph(card.below(6), &context.say(&self.entry().goal()), canvas.muted());
        let code = format!("ihroteka play {}", self.controller.playthrough().share_code());
        if wrap(&code, card.width).len() <= 3 {
            canvas.write_centred(card.row(9), &say!(context, "tui-share"), canvas.muted());
            canvas.centred_paragraph(card.below(10), &code, canvas.pen(Ink::Text));
        }
    }
}

pub(super) fn draw_stage(canvas: &mut Canvas, fit: Fit, room: Rect, frame: &Frame) -> Placement {
    let (scene, marks) = (&frame.scene, &frame.marks);
    let area = |target: &Target| match target {
        Target::Spot(index) => scene.spots.get(*index).map(|spot| spot.area),
        _ => None,
    };
    let cursor = marks.cursor.as_ref().and_then(area);
    let focus = if let Stage::Board(board) = &scene.stage { board.focus } else { None };
    let placement = fit.place(room, focus.or(cursor.map(Area::centre)));
    canvas.clipped(room.grown(1, 0).pixels(), |canvas| {
        canvas.stage(&scene.stage, &placement);
    });
    let hinted = marks.hinted.iter().filter_map(area).map(|area| (area, Mark::Hinted));
    let picked =
        marks.picked.and_then(|index| area(&Target::Spot(index))).map(|area| (area, Mark::Picked));
    let mut all: Vec<_> = hinted.chain(picked).collect();
    // The cursor's corners would hide part of another mark in the same place.
    let covered = |area| all.iter().any(|(marked, _)| *marked == area);
    all.extend(
        cursor
            .filter(|area| frame.phase != Phase::Watching && !covered(*area))
            .map(|area| (area, Mark::Cursor)),
    );
    for (area, mark) in all {
        canvas.clipped(room.pixels().grown(1, 0), |canvas| {
            canvas.stage_mark(&scene.stage, &placement, area, mark);
        });
    }
    placement
}

/// The caption gives way to a long notice, and a longer one covers the footer and then what is
/// above it.
fn draw_message(canvas: &mut Canvas, room: Rect, frame: &Frame, context: &Context) {
    let lines =
        |text: &str, pen: Pen| wrap(text, room.width).into_iter().map(move |line| (line, pen));
    let text = canvas.pen(Ink::Text);
    let mut urgent: Vec<_> = match &frame.notice {
        Some(notice) => match notice.kind {
            NoticeKind::Plain => lines(&notice.text, canvas.pen(Ink::Accent)),
            NoticeKind::Refusal => lines(&format!("✗ {}", notice.text), canvas.pen(Ink::Red)),
            NoticeKind::Hint => lines(&notice.text, Pen::new(canvas.mark_paint(Mark::Hinted))),
        }
        .collect(),
        None if frame.thinking => lines(&say!(context, "tui-thinking"), canvas.muted()).collect(),
        None => Vec::new(),
    };
    match &frame.scene.typing {
        _ if frame.marks.typed.is_empty() && !urgent.is_empty() => {}
        Typing::Line(prompt) if frame.phase == Phase::Playing => {
            urgent.extend(lines(&format!("{prompt} › {}▏", frame.marks.typed), text.bold()));
        }
        _ if frame.marks.typed.is_empty() => {}
        _ => urgent.extend(lines(&format!("› {}▏", frame.marks.typed), text.bold())),
    }
    let mut all: Vec<_> = lines(&frame.scene.caption, text).collect();
    if (all.len() + urgent.len()) as i32 > room.height && !urgent.is_empty() {
        all.clear();
    }
    all.extend(urgent);
    let rows = all.len() as i32;
    let room = Rect { y: room.y.min(canvas.bounds().bottom() - rows), height: rows, ..room };
    for (index, (line, pen)) in (0..).zip(all) {
        let on_footer = room.y + index == canvas.bounds().bottom() - 1;
        let row = if on_footer { canvas.bounds().row(room.y + index) } else { room.row(index) };
        canvas.fill(row.pixels(), canvas.palette.page());
        if room.width <= 40 {
            canvas.write_in(room.row(index), &line, pen);
        } else {
            canvas.write_centred(room.row(index), &line, pen);
        }
    }
}
