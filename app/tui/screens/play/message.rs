//! The lines under the stage: the caption, a notice, and what is being typed.

use ihroteka::engine::control::{Frame, NoticeKind, Phase};
use ihroteka::engine::scene::{Ink, Typing};
use ihroteka::say;

use crate::app::tui::context::Context;
use crate::app::tui::paint::{Canvas, Mark, Pen, Rect, wrap};

/// A long notice replaces the caption. If it still does not fit, it covers the footer and then the
/// rows above.
pub fn draw(canvas: &mut Canvas, room: Rect, frame: &Frame, context: &Context) {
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
        None if frame.thinking && context.warnings.is_empty() => {
            lines(&say!(context, "tui-thinking"), canvas.muted()).collect()
        }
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
        canvas.fill(row.pixels(), canvas.palette.background());
        if room.width <= 40 {
            canvas.write_in(room.row(index), &line, pen);
        } else {
            canvas.write_centred(room.row(index), &line, pen);
        }
    }
}
