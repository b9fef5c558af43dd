//! The card that a game opens with on a first visit, if its goal and controls find no room beside
//! the stage.

use ihroteka::engine::scene::Ink;
use ihroteka::{Entry, say};

use crate::tui::context::Context;
use crate::tui::paint::{Canvas, Rect, wrap};

const MAX_WIDTH: i32 = 78;

/// Draws the goal and the controls over the foot of `body`, and returns where.
pub fn draw(canvas: &mut Canvas, body: Rect, entry: &Entry, context: &Context) -> Rect {
    let (goal, controls) = (context.say(&entry.goal()), context.say(&entry.controls()));
    let rows = [&goal, &controls].map(|text| wrap(text, MAX_WIDTH - 4).len() as i32);
    let height = rows[0] + rows[1] + 2;
    let card = body.below(body.height - height).centred(MAX_WIDTH, height);
    canvas.fill(card.pixels(), canvas.palette.background());
    canvas.frame(card, canvas.pen(Ink::Accent));
    let inside = card.grown(-2, -1);
    canvas.centred_paragraph(inside, &goal, canvas.pen(Ink::Text).bold());
    canvas.centred_paragraph(inside.below(rows[0]), &controls, canvas.pen(Ink::Text));
    let close = format!(" {} ", say!(context, "tui-got-it"));
    canvas.write_centred(card.row(height - 1), &close, canvas.pen(Ink::Accent).bold());
    card
}
