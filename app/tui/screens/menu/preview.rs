//! The picture and the words beside the menu's list.

use ihroteka::engine::control::clock_text;
use ihroteka::engine::game::TICKS_PER_SECOND;
use ihroteka::engine::scene::{Ink, Shape, Stage, View};
use ihroteka::{Entry, Message, Status, msg};

use crate::tui::context::Context;
use crate::tui::paint::{Canvas, Fit, Rect};

const TEXT_ROWS: i32 = 6;

/// What takes a deal or the disk to know.
pub struct Preview {
    stage: Option<Stage>,
    /// How far the unfinished game has got, if there is one.
    pub progress: Option<Message>,
}

impl Preview {
    pub fn of(entry: &'static Entry, context: &mut Context) -> Self {
        let saved = context.shelf.autosave(entry);
        let unfinished =
            saved.filter(|it| it.status() == Status::Playing && it.attempt().is_begun());
        let progress = unfinished.map(|playthrough| {
            let time = clock_text(playthrough.attempt().clock() / u64::from(TICKS_PER_SECOND));
            msg!("tui-unfinished", moves = playthrough.moves(), time = time)
        });
        let showcase = entry.showcase(context.language()).ok();
        let stage =
            showcase.map(|position| position.scene(&View::still(&context.translator)).stage);
        Self { stage, progress }
    }
}

pub fn draw(
    canvas: &mut Canvas,
    room: Rect,
    entry: &Entry,
    preview: Option<&Preview>,
    context: &Context,
) {
    let picture = Rect { height: room.height - TEXT_ROWS, ..room };
    if let Some(stage) = preview.and_then(|preview| preview.stage.as_ref()) {
        let mut stage = stage.clone();
        let mut focus = None;
        if let Stage::Board(board) = &mut stage {
            (board.rulers, focus) = (false, board.focus);
            // A small picture of the whole is better than a legible corner of it.
            if board.rows as i32 > picture.height || 2 * board.columns as i32 > picture.width {
                for look in &mut board.cells {
                    (look.shape, look.sprite, look.label) = (Shape::Flat, None, String::new());
                }
            }
        }
        let placement = Fit::of(&stage, picture.width, picture.height).place(picture, focus);
        canvas.clipped(picture.pixels(), |canvas| canvas.stage(&stage, &placement));
    }
    let text = room.below(picture.height + 1);
    canvas.write_centred(text, &context.say(&entry.name()), canvas.pen(Ink::Text).bold());
    let about = Rect { height: 3, ..text.below(1) };
    let rows = canvas.centred_paragraph(about, &context.say(&entry.about()), canvas.muted());
    if let Some(progress) = preview.and_then(|preview| preview.progress.as_ref()) {
        canvas.write_centred(about.row(rows), &context.say(progress), canvas.pen(Ink::Accent));
    }
}
