//! Draws a controller's frame.

use ihroteka::engine::coach::Daily;
use ihroteka::engine::control::{Command, Controller, Frame, Input, Notice, NoticeKind, Phase};
use ihroteka::engine::course::LessonText;
use ihroteka::engine::scene::{Action, Ink, Standard};
use ihroteka::{Playthrough, msg, say};

use super::animations::Animations;
use super::layout::Layout;
use super::pointer::Pointer;
use super::stage::draw_stage;
use super::{introduction, message, sidebar};
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::{Canvas, Rect, wrap};
use crate::app::tui::screens::page::{KeyButton, Page, stroke_name};
use crate::app::tui::screens::shortcut::Shortcut;

/// What the drawing remembers from frame to frame.
#[derive(Default)]
pub struct GameView {
    pub pointer: Pointer,
    pub animations: Animations,
    /// The most rows that the sidebar has needed so far.
    sidebar_rows: i32,
    /// Where the introduction of a first visit was drawn, until it is dismissed.
    introduction: Option<Rect>,
    is_first_visit: bool,
    /// That of the lesson in the latest frame.
    lesson_title: Option<String>,
}

impl GameView {
    pub fn new(first_visit: bool) -> Self {
        Self {
            introduction: first_visit.then(Rect::default),
            is_first_visit: first_visit,
            ..Self::default()
        }
    }

    /// Any key or click closes the introduction. Returns whether that used up the event.
    pub fn dismiss_introduction(&mut self, event: &Event) -> bool {
        match *event {
            Event::Press(stroke) => {
                self.introduction.take().is_some() && stroke == Keystroke::ENTER
            }
            Event::Pointer(MouseAction::Down, x, row) => {
                self.introduction.take().is_some_and(|card| card.contains(x, row))
            }
            _ => false,
        }
    }

    pub fn draw(&mut self, page: &mut Page, controller: &Controller, context: &Context) {
        let entry = controller.playthrough().variant().entry();
        let mut frame = controller.frame();
        let button = |it: Shortcut| KeyButton::new(it.stroke(controller), &it.name(), context);
        context.speaker.set_tone(frame.scene.tone);
        if let Some(text) = frame.ending.as_ref().and_then(|_| daily_line(controller, context)) {
            frame.notice = Some(Notice { kind: NoticeKind::Plain, text });
        }
        let key = |it: Shortcut| stroke_name(it.stroke(controller), context);
        if let (None, Some(name), 0) = (&frame.notice, &frame.way_back, frame.moves) {
            let key = key(Shortcut::GoBack);
            frame.notice = Some(Notice { kind: NoticeKind::Plain, text: format!("{key}: {name}") });
        }
        let offer = frame.next_lesson.as_deref().map(|lesson| {
            say!(context, "tui-lesson-offer", lesson = lesson, key = key(Shortcut::NextLesson))
        });
        if let (None, Some(text), true) =
            (&frame.notice, &offer, frame.ending.is_some() || self.is_first_visit)
        {
            frame.notice = Some(Notice { kind: NoticeKind::Plain, text: text.clone() });
        }
        let lesson_title = frame.lesson.as_ref().map(|lesson| lesson.title.clone());
        if std::mem::replace(&mut self.lesson_title, lesson_title.clone()) != lesson_title {
            (self.introduction, self.sidebar_rows) =
                (lesson_title.as_ref().map(|_| Rect::default()), 0);
        }
        let menu = KeyButton::new(Keystroke::Escape, &msg!("tui-menu"), context);
        let switch = msg!(if context.preferences.muted { "tui-unmute" } else { "tui-mute" });
        let sound = KeyButton::new(Shortcut::Sound.stroke(controller), &switch, context);
        let buttons = [sound, button(Shortcut::Settings), button(Shortcut::Help), menu];
        let first = usize::from(!context.speaker.has_device());
        match &lesson_title {
            Some(title) => page.header(
                title,
                &[button(Shortcut::Course), button(Shortcut::Help), buttons[3].clone()],
            ),
            None => page.header(&context.say(&entry.name()), &buttons[first..]),
        }
        page.footer(&footer_buttons(&frame, controller, context));
        let body = page.body();
        let canvas = &mut page.canvas;
        self.pointer.buttons.clear();
        if frame.phase == Phase::Paused {
            self.introduction = None;
            return draw_pause(canvas, body, controller.playthrough(), context);
        }
        let is_puzzle = controller.playthrough().variant().capabilities().puzzle();
        // The sidebar never shrinks, or a counter that comes and goes would shift the layout.
        self.sidebar_rows = self.sidebar_rows.max(sidebar::rows_needed(&frame, is_puzzle));
        let mut layout = Layout::of(&frame.scene, body, self.sidebar_rows);
        if let Some(lesson) = &frame.lesson {
            let banner = Rect { y: body.y, ..body.centred(body.width.min(100) - 2, 0) };
            let rows = wrap(&lesson.text, banner.width).len() as i32;
            if let Some(lower) = layout.under(rows, &frame.scene, body, self.sidebar_rows) {
                let banner = Rect { height: rows, ..banner };
                canvas.centred_paragraph(banner, &lesson.text, canvas.pen(Ink::Accent));
                (layout, self.introduction) = (lower, None);
                frame.lesson.iter_mut().for_each(|lesson| lesson.text.clear());
            }
        }
        if !context.preferences.reduced_motion {
            self.animations.glide(&mut frame.scene.stage, context.now);
        }
        let placement = draw_stage(canvas, layout.fit, layout.stage, &frame);
        self.pointer.stage = Some(placement);
        if !layout.fit.whole {
            canvas.cut_off.push("the stage".into());
        }
        let cell = if placement.scale.1 >= 4.0 && body.height >= 36 { 4 } else { 2 };
        let drawn = sidebar::draw(canvas, &layout.columns, &frame, entry, cell, context);
        self.pointer.buttons = drawn.buttons;
        self.introduction.take_if(|_| drawn.explained);
        // The buttons keep their room at the end, so that the stage stays where it was.
        if frame.ending.is_some()
            && frame.scene.choices.iter().all(|it| matches!(it.action, Action::Play(_)))
        {
            frame.scene.choices.clear();
        }
        let buttons = layout.grid.draw(canvas, layout.choices, &frame.scene.choices, &frame.marks);
        self.pointer.buttons.extend(buttons.into_iter().zip((0..).map(Input::Choice)));
        canvas.clipped(layout.stage.pixels(), |canvas| {
            self.animations.draw_bursts(canvas, &placement, context.now);
        });
        message::draw(canvas, layout.message, &frame, context);
        self.animations.draw_confetti(canvas, body, context.now);
        if let Some(card) = &mut self.introduction {
            let controls = context.say(&entry.controls());
            let words = match (&frame.lesson, offer) {
                (Some(lesson), _) => [lesson.text.clone(), controls],
                (None, Some(offer)) => [context.say(&entry.goal()), format!("{controls}\n{offer}")],
                (None, None) => [context.say(&entry.goal()), controls],
            };
            *card = introduction::draw(canvas, body, [&words[0], &words[1]], context);
        }
    }
}

/// The result to share, if this is a daily puzzle.
pub fn daily_line(controller: &Controller, context: &Context) -> Option<String> {
    let game = controller.playthrough();
    Some(Daily::of(game)?.share_line(game, controller.frame().par, &context.translator))
}

fn footer_buttons(frame: &Frame, controller: &Controller, context: &Context) -> Vec<KeyButton> {
    use Command::{Hint, NewDeal, Pause, Redo, Restart, Solution, Undo};
    let (primary, commands): (_, &[_]) = match frame.phase {
        Phase::Ended => (Some((Keystroke::ENTER, way_on(frame))), &[Undo, Redo, Restart]),
        Phase::Paused => (Some((Keystroke::ENTER, "tui-continue")), &[Restart, NewDeal]),
        Phase::Watching => (Some((Keystroke::Escape, "tui-take-over")), &[Pause]),
        Phase::Ready | Phase::Playing => {
            (None, &[Hint, Undo, Redo, Restart, NewDeal, Pause, Solution])
        }
    };
    let works = |command: &&Command| match command {
        Undo | Redo if frame.scene.omitted.contains(&Standard::Undo) => false,
        NewDeal => frame.lesson.is_none(),
        Undo => frame.can_undo,
        Redo => frame.can_redo,
        _ => true,
    };
    let button = |command: &Command| {
        let is_more = *command == Hint && frame.hint_has_more;
        let name = if is_more { msg!("hint-more") } else { command.name() };
        KeyButton::new(Shortcut::Command(*command).stroke(controller), &name, context)
    };
    let primary = primary.map(|(stroke, id)| KeyButton::new(stroke, &msg!(id), context).primary());
    let review = controller.playthrough().is_reviewable().then_some(Shortcut::Review);
    let coaching = frame.ending.iter().flat_map(|_| [review, Some(Shortcut::Replay)]).flatten();
    let coaching = coaching.map(|it| KeyButton::new(it.stroke(controller), &it.name(), context));
    let is_hinting = frame.notice.as_ref().is_some_and(|it| it.kind == NoticeKind::Hint);
    let switch = frame.hint_switch.as_ref().filter(|_| is_hinting).map(|switch| {
        let name = msg!("hint-plain", why = switch.name.as_str());
        KeyButton::new(Shortcut::SwitchHints.stroke(controller), &name, context)
    });
    let mut buttons: Vec<_> = primary
        .into_iter()
        .chain(coaching)
        .chain(commands.iter().filter(works).map(button))
        .collect();
    buttons.splice(1..1, switch);
    buttons
}

/// The name of what Enter does at an ending.
fn way_on(frame: &Frame) -> &'static str {
    match frame.ending.as_ref().and_then(|ending| ending.stars) {
        Some(0) => "course-try-again",
        Some(_) if frame.next_lesson.is_some() => "course-next",
        _ => "tui-play-again",
    }
}

/// The clock is stopped, so the stage is hidden.
fn draw_pause(canvas: &mut Canvas, body: Rect, game: &Playthrough, context: &Context) {
    let card = body.centred(body.width.min(76), 13);
    let bars = card.row(0).centred(8, 1).pixels();
    for x in [bars.x, bars.x + 5] {
        canvas.fill(Rect::new(x, bars.y, 3, 8), canvas.ink(Ink::Accent));
    }
    canvas.write_centred(card.row(5), &say!(context, "tui-paused"), canvas.pen(Ink::Text).bold());
    if let Some(lesson) = LessonText::of(game, &context.translator) {
        canvas.centred_paragraph(card.below(6), &lesson.text, canvas.muted());
        return;
    }
    let goal = context.say(&game.variant().entry().goal());
    canvas.centred_paragraph(card.below(6), &goal, canvas.muted());
    let code = format!("ihroteka play {}", game.share_code());
    if wrap(&code, card.width).len() <= 3 {
        canvas.write_centred(card.row(9), &say!(context, "tui-share"), canvas.muted());
        canvas.centred_paragraph(card.below(10), &code, canvas.pen(Ink::Text));
    }
}
