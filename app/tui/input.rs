//! Threads that turn the terminal's input, and signals, into news.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{
    self as raw, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ihroteka::engine::control::latin_twin;
use ihroteka::engine::scene::Key;

use super::event::{Event, News, Stroke, Touch};

/// What a shell reports for a program whose terminal went away.
const HUNG_UP: i32 = 129;

pub fn listen(news: Sender<News>) {
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        while let Ok(event) = raw::read() {
            if decoder.decode(&event).is_some_and(|item| news.send(item).is_err()) {
                return;
            }
        }
        news.send(News::Stop(HUNG_UP)).ok();
    });
}

#[cfg(unix)]
pub fn watch_signals(news: Sender<News>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let item = match signal {
                SIGTSTP => News::Suspend,
                SIGCONT => News::Repaint,
                _ => News::Stop(128 + signal),
            };
            news.send(item).ok();
        }
    });
    Ok(())
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub fn watch_signals(_news: Sender<News>) -> io::Result<()> {
    Ok(())
}

/// The terminal's answer about its background arrives among the keys, as Alt+], some characters
/// and a terminator. Picking it out here means that nothing ever waits for it.
#[derive(Default)]
struct Decoder {
    answer: Option<String>,
}

impl Decoder {
    fn decode(&mut self, event: &raw::Event) -> Option<News> {
        match event {
            raw::Event::Key(key) => self.key(key),
            raw::Event::Mouse(mouse) => {
                let pointer = |touch| Event::Pointer(touch, mouse.column.into(), mouse.row.into());
                Some(News::Event(match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => pointer(Touch::Down),
                    MouseEventKind::Drag(MouseButton::Left) => pointer(Touch::Dragged),
                    MouseEventKind::Up(MouseButton::Left) => pointer(Touch::Up),
                    MouseEventKind::Down(MouseButton::Right) => pointer(Touch::Second),
                    MouseEventKind::ScrollDown => Event::Wheel(1),
                    MouseEventKind::ScrollUp => Event::Wheel(-1),
                    _ => return None,
                }))
            }
            raw::Event::Resize(..) => Some(News::Repaint),
            raw::Event::FocusLost => Some(News::FocusLost),
            _ => None,
        }
    }

    fn key(&mut self, key: &raw::KeyEvent) -> Option<News> {
        const START: &str = "11;rgb";
        let alt = key.modifiers == KeyModifiers::ALT;
        let control = key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL;
        match (self.answer.take(), key.code) {
            (_, KeyCode::Char(']')) if alt => {
                self.answer = Some(String::new());
                return None;
            }
            (Some(answer), KeyCode::Char('\\' | 'g')) if alt || control => {
                return colour_in(&answer).map(News::Page);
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
        Some(match (key.kind, stroke) {
            (KeyEventKind::Release, Stroke::Key(key)) => News::Event(Event::Release(key)),
            (KeyEventKind::Release, _) => return None,
            (_, Stroke::Control('c' | 'q')) => News::Quit,
            (_, Stroke::Control('z')) => News::Suspend,
            (_, Stroke::Control('l')) => News::Repaint,
            (KeyEventKind::Press, _) => News::Event(Event::Press(stroke)),
            (KeyEventKind::Repeat, _) => News::Event(Event::Repeat(stroke)),
        })
    }
}

fn stroke_of(code: KeyCode, control: bool) -> Option<Stroke> {
    Some(match code {
        // Some terminals send Backspace as Ctrl+H, and Enter as Ctrl+J.
        KeyCode::Char('h') if control => Stroke::Key(Key::Backspace),
        KeyCode::Char('j') if control => Stroke::ENTER,
        KeyCode::Char(letter) if control => {
            Stroke::Control(latin_twin(letter.to_ascii_lowercase()))
        }
        KeyCode::Char(' ') => Stroke::Key(Key::Space),
        KeyCode::Char(letter) => Stroke::letter(letter),
        KeyCode::Up => Stroke::Key(Key::Up),
        KeyCode::Down => Stroke::Key(Key::Down),
        KeyCode::Left => Stroke::Key(Key::Left),
        KeyCode::Right => Stroke::Key(Key::Right),
        KeyCode::Enter => Stroke::ENTER,
        KeyCode::Backspace | KeyCode::Delete => Stroke::Key(Key::Backspace),
        KeyCode::F(number) => Stroke::Function(number),
        KeyCode::Esc => Stroke::Escape,
        KeyCode::PageUp => Stroke::PageUp,
        KeyCode::PageDown => Stroke::PageDown,
        KeyCode::Home => Stroke::Home,
        KeyCode::End => Stroke::End,
        _ => return None,
    })
}

/// Reads `11;rgb:RRRR/GGGG/BBBB`, in which a channel has from one to four digits.
fn colour_in(answer: &str) -> Option<[u8; 3]> {
    let mut channels = answer.split_once(':')?.1.split('/').map(|digits| {
        let value = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        Some((u32::from(value) * 255 / ((1 << (4 * digits.len())) - 1)) as u8)
    });
    Some([channels.next()??, channels.next()??, channels.next()??])
}
