//! The picture and the words beside a list of games.

use ihroteka::engine::course::{Lesson, Progress};
use ihroteka::engine::game::TICKS_PER_SECOND;
use ihroteka::engine::play::Origin;
use ihroteka::engine::scene::{Ink, Shape, Stage, View};
use ihroteka::engine::text::clock_text;
use ihroteka::saves::SaveName;
use ihroteka::{Entry, Message, Playthrough, Status, msg};

use super::opening::{daily, is_under_way, resumable};
use crate::app::tui::context::Context;
use crate::app::tui::paint::{Canvas, Fit, Rect, wrap};

/// The parts of a preview that are slow to make, because they need a deal or the disk.
pub struct Preview {
    stage: Option<Stage>,
    /// Stands in place of what the game is about.
    subtitle: Option<String>,
    /// The game can be continued.
    pub unfinished: bool,
    /// How far that game has got, or else the player's best.
    remark: Option<Message>,
}

/// How far a game has got, if it is begun and not finished.
fn progress(saved: Option<Playthrough>) -> Option<Message> {
    let game = saved.filter(is_under_way)?;
    let time = clock_text(game.attempt().clock() / u64::from(TICKS_PER_SECOND));
    Some(msg!("tui-unfinished", moves = game.moves(), time = time))
}

impl Preview {
    pub fn of(entry: &'static Entry, context: &mut Context) -> Self {
        let progress = progress(resumable(entry, context));
        let variant = context.preferred_variant(entry).ok();
        let best = variant.and_then(|variant| {
            context.storage.result_log().unassisted(&variant, Origin::Dealt)?.best()
        });
        let showcase = entry.preview(context.language()).ok();
        let view = View { surface: context.surface, ..View::still(&context.translator) };
        let stage = showcase.map(|position| position.scene(&view).stage);
        let (won, all) = Progress::of(entry, context.storage.result_log()).total();
        let stars = (won > 0).then(|| msg!("course-stars", won = won, all = all));
        Self {
            stage,
            subtitle: None,
            unfinished: progress.is_some(),
            remark: progress.or(best).or(stars),
        }
    }

    pub fn of_lesson(lesson: &Lesson, context: &Context) -> Option<Self> {
        let game = lesson.start(context.language()).ok()?;
        let view =
            View { surface: context.surface, read_only: true, ..View::still(&context.translator) };
        Some(Self {
            stage: Some(game.position().scene(&view).stage),
            subtitle: Some(lesson.text(&context.translator).text),
            unfinished: false,
            remark: None,
        })
    }

    pub fn of_save(name: SaveName, context: &mut Context) -> Option<Self> {
        let saved = context.storage.saves.describe(name)?;
        let view = View { surface: context.surface, ..View::still(&context.translator) };
        Some(Self {
            stage: Some(saved.stage(&view)),
            subtitle: Some(saved.subtitle(&context.translator)).filter(|text| !text.is_empty()),
            unfinished: saved.playthrough.status() == Status::Playing,
            remark: progress(Some(saved.playthrough)),
        })
    }

    /// The picture is not today's deal, which could otherwise be studied with the clock stopped.
    pub fn of_daily(context: &mut Context) -> Option<Self> {
        let (daily, game) = daily(context).ok()?;
        let entry = daily.variant.entry();
        let solved = context.storage.result_log().has_won(&game);
        let progress = progress(Some(game));
        let today = msg!(
            if solved { "tui-daily-solved" } else { "tui-daily-waits" },
            date = daily.date.to_string()
        );
        Some(Self {
            unfinished: progress.is_some(),
            remark: progress.or(Some(today)),
            ..Self::of(entry, context)
        })
    }
}

pub fn draw(
    canvas: &mut Canvas,
    room: Rect,
    entry: &Entry,
    preview: Option<&Preview>,
    context: &Context,
) {
    let subtitle = preview.and_then(|preview| preview.subtitle.clone());
    let subtitle = subtitle.unwrap_or_else(|| context.say(&entry.about()));
    let rows = (wrap(&subtitle, room.width).len() as i32).clamp(3, 7);
    let picture = Rect { height: room.height - rows - 3, ..room };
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
    let about = Rect { height: rows, ..text.below(1) };
    let rows = canvas.centred_paragraph(about, &subtitle, canvas.muted());
    if let Some(remark) = preview.and_then(|preview| preview.remark.as_ref()) {
        canvas.write_centred(about.row(rows), &context.say(remark), canvas.pen(Ink::Accent));
    }
}
