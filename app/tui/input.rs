//! A thread that turns the terminal's input into events.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self as raw, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::terminal;
use ihroteka::engine::control::latin_twin;
use ihroteka::engine::scene::Key;

use super::event::{AppEvent, Event, Keystroke, MouseAction, Scope};

/// What a shell reports for a program whose terminal went away.
const HUNG_UP: i32 = 129;

pub fn listen(events: Sender<AppEvent>) {
    thread::spawn(move || {
        let mut decoder = Decoder { repeats_are_presses: cfg!(windows), ..Decoder::default() };
        while let Ok(event) = raw::read() {
            let Some(item) = decoder.decode(&event) else { continue };
            let has_answered = matches!(item, AppEvent::Background(_));
            if events.send(item).is_err() {
                return;
            }
            // This question waits for its answer, so it is only put to a terminal that answers.
            if has_answered && terminal::supports_keyboard_enhancement().unwrap_or(false) {
                events.send(AppEvent::HasReleases).ok();
            }
        }
        events.send(AppEvent::Stop(HUNG_UP)).ok();
    });
}

/// The terminal's reply about its background colour arrives among the keys, as Alt+], some
/// characters and a terminator. Decoding it here means that start-up never waits for it.
#[derive(Default)]
struct Decoder {
    answer: Option<String>,
    /// As on Windows, where only a missing release tells a repeat from a press.
    repeats_are_presses: bool,
    /// The latest key to go down, until it is released. No other key repeats.
    down: Option<Keystroke>,
}

impl Decoder {
    fn decode(&mut self, event: &raw::Event) -> Option<AppEvent> {
        match event {
            raw::Event::Key(key) => self.key(key),
            raw::Event::Mouse(mouse) => {
                let pointer =
                    |action| Event::Pointer(action, mouse.column.into(), mouse.row.into());
                Some(AppEvent::Screen(match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => pointer(MouseAction::Down),
                    MouseEventKind::Drag(MouseButton::Left) => pointer(MouseAction::Dragged),
                    MouseEventKind::Up(MouseButton::Left) => pointer(MouseAction::Up),
                    MouseEventKind::Down(MouseButton::Right) => pointer(MouseAction::RightClick),
                    MouseEventKind::ScrollDown => Event::Wheel(1),
                    MouseEventKind::ScrollUp => Event::Wheel(-1),
                    _ => return None,
                }))
            }
            raw::Event::Resize(..) => Some(AppEvent::Repaint),
            raw::Event::FocusLost => {
                self.down = None;
                Some(AppEvent::FocusLost)
            }
            raw::Event::Paste(text) => Some(AppEvent::Paste(text.clone())),
            raw::Event::FocusGained => None,
        }
    }

    fn key(&mut self, key: &raw::KeyEvent) -> Option<AppEvent> {
        const START: &str = "11;rgb";
        let alt = key.modifiers == KeyModifiers::ALT;
        let control = key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL;
        match (self.answer.take(), key.code) {
            (_, KeyCode::Char(']')) if alt => {
                self.answer = Some(String::new());
                return None;
            }
            (Some(answer), KeyCode::Char('\\' | 'g')) if alt || control => {
                return parse_colour(&answer).map(AppEvent::Background);
            }
            (Some(mut answer), KeyCode::Char(letter)) if answer.len() < 32 => {
                answer.push(letter);
                if START.starts_with(&answer) || answer.starts_with(START) {
                    self.answer = Some(answer);
                    return None;
                }
            }
            _ => {}
        }
        let stroke = stroke_of(key.code, control)?;
        Some(match (self.kind_of(key.kind, stroke), stroke) {
            (KeyEventKind::Release, Keystroke::Key(key)) => AppEvent::Screen(Event::Release(key)),
            (KeyEventKind::Release, _) => return None,
            (_, Keystroke::Control('c' | 'q')) => AppEvent::Quit,
            (_, Keystroke::Control('z')) => AppEvent::Suspend(Scope::Job),
            (_, Keystroke::Control('l')) => AppEvent::Repaint,
            (KeyEventKind::Press, _) => AppEvent::Screen(Event::Press(stroke)),
            (KeyEventKind::Repeat, _) => AppEvent::Screen(Event::Repeat(stroke)),
        })
    }

    fn kind_of(&mut self, kind: KeyEventKind, stroke: Keystroke) -> KeyEventKind {
        if kind == KeyEventKind::Release {
            // Shift or Ctrl may have gone up first, and changed which character this is.
            let is_character =
                matches!(stroke, Keystroke::Control(_) | Keystroke::Key(Key::Char(_)));
            self.down.take_if(|down| *down == stroke || is_character);
        } else if self.down.replace(stroke) == Some(stroke) && self.repeats_are_presses {
            return KeyEventKind::Repeat;
        }
        kind
    }
}

fn stroke_of(code: KeyCode, control: bool) -> Option<Keystroke> {
    Some(match code {
        // Some terminals send Backspace as Ctrl+H, and Enter as Ctrl+J.
        KeyCode::Char('h') if control => Keystroke::Key(Key::Backspace),
        KeyCode::Char('j') if control => Keystroke::ENTER,
        KeyCode::Char(letter) if control => {
            Keystroke::Control(latin_twin(letter.to_ascii_lowercase()))
        }
        KeyCode::Char(' ') => Keystroke::Key(Key::Space),
        KeyCode::Char(letter) => Keystroke::letter(letter),
        KeyCode::Up => Keystroke::Key(Key::Up),
        KeyCode::Down => Keystroke::Key(Key::Down),
        KeyCode::Left => Keystroke::Key(Key::Left),
        KeyCode::Right => Keystroke::Key(Key::Right),
        KeyCode::Enter => Keystroke::ENTER,
        KeyCode::Backspace | KeyCode::Delete => Keystroke::Key(Key::Backspace),
        KeyCode::F(number) => Keystroke::Function(number),
        KeyCode::Esc => Keystroke::Escape,
        KeyCode::PageUp => Keystroke::PageUp,
        KeyCode::PageDown => Keystroke::PageDown,
        KeyCode::Home => Keystroke::Home,
        KeyCode::End => Keystroke::End,
        _ => return None,
    })
}

/// Reads `11;rgb:RRRR/GGGG/BBBB`, in which a channel has from one to four digits.
fn parse_colour(answer: &str) -> Option<[u8; 3]> {
    let mut channels = answer.split_once(':')?.1.split('/').map(|digits| {
        let value = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        Some((u32::from(value) * 255 / ((1 << (4 * digits.len())) - 1)) as u8)
    });
    Some([channels.next()??, channels.next()??, channels.next()??])
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release, Repeat};

    use super::*;

    #[test]
    fn presses_with_no_release_between_them_are_repeats() {
        let mut decoder = Decoder { repeats_are_presses: true, ..Decoder::default() };
        let kinds = [Press, Press, Press, Release, Press];
        let seen = kinds.map(|kind| decoder.kind_of(kind, Keystroke::Key(Key::Space)));
        assert_eq!(seen, [Press, Repeat, Repeat, Release, Press]);
    }
}
