//! The choices that hold for every game.

use ihroteka::engine::effects::Cue;
use ihroteka::engine::scene::Key;
use ihroteka::{Language, Message, msg, say};

use super::form::{Form, cycled};
use super::page::{KeyButton, Page};
use super::screen::{Navigation, Screen};
use crate::app::audio::MAX_VOLUME;
use crate::app::store::Background;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};

struct Row {
    name: &'static str,
    value: fn(&Context) -> Message,
    change: fn(&mut Context, i64),
}

const ROWS: &[Row] = &[
    Row {
        name: "setting-language",
        value: |_| msg!("tui-own-language"),
        change: |context, steps| {
            context.set_language(cycled(Language::ALL, context.language(), steps));
        },
    },
    Row {
        name: "tui-background",
        value: |context| match context.preferences.background {
            Background::Auto => msg!("tui-background-auto"),
            Background::Dark => msg!("tui-background-dark"),
            Background::Light => msg!("tui-background-light"),
        },
        change: |context, steps| {
            let all = [Background::Auto, Background::Dark, Background::Light];
            context.update_preferences(|it| it.background = cycled(&all, it.background, steps));
        },
    },
    Row {
        name: "tui-animation",
        value: |context| {
            msg!(if context.preferences.reduced_motion { "value-off" } else { "value-on" })
        },
        change: |context, _| context.update_preferences(|it| it.reduced_motion ^= true),
    },
    Row {
        name: "tui-sound",
        value: |context| match (context.preferences.muted, context.speaker.has_device()) {
            (true, _) => msg!("value-off"),
            (false, true) => msg!("value-on"),
            (false, false) => msg!("tui-no-sound-device"),
        },
        change: |context, _| {
            context.update_preferences(|it| it.muted ^= true);
            context.speaker.play_cues(&[Cue::Good]);
        },
    },
    Row {
        name: "tui-volume",
        value: |context| {
            msg!(
                "tui-volume-value",
                volume = u32::from(context.preferences.volume().min(MAX_VOLUME)),
                loudest = u32::from(MAX_VOLUME)
            )
        },
        change: |context, steps| {
            context.update_preferences(|it| {
                it.volume =
                    Some((i64::from(it.volume()) + steps).clamp(1, MAX_VOLUME.into()) as u8);
            });
            context.speaker.play_cues(&[Cue::Good]);
        },
    },
];

#[derive(Default)]
pub struct Preferences(Form);

impl Screen for Preferences {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        page.header(&say!(context, "tui-preferences"), &[]);
        let rows =
            ROWS.iter().map(|row| (say!(context, row.name), context.say(&(row.value)(context))));
        self.0.draw(page, page.body(), &rows.collect::<Vec<_>>());
        page.footer(&[
            KeyButton::new(Keystroke::Key(Key::Right), &msg!("tui-change"), context),
            KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context),
        ]);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        if let Some(steps) = self.0.handle(event, ROWS.len()) {
            (ROWS[self.0.chosen].change)(context, steps);
        }
        match event.stroke() {
            Some(Keystroke::Escape | Keystroke::ENTER) => Navigation::Back,
            Some(stroke) if stroke.hotkey() == Some('q') => Navigation::Quit,
            _ => Navigation::Stay,
        }
    }
}
