//! The card that a first visit or a lesson opens with, if its words find no room beside the stage.

use ihroteka::engine::scene::Ink;
use ihroteka::say;

use crate::app::tui::context::Context;
use crate::app::tui::paint::{Canvas, Rect, wrap};

const MAX_WIDTH: i32 = 78;

/// Draws a lead and a text over the foot of `body`, and returns where.
pub fn draw(canvas: &mut Canvas, body: Rect, [lead, text]: [&str; 2], context: &Context) -> Rect {
    let rows = [lead, text].map(|text| wrap(text, MAX_WIDTH - 4).len() as i32);
    let height = rows[0] + rows[1] + 2;
    let card = body.below(body.height - height).centred(MAX_WIDTH, height);
    canvas.fill(card.pixels(), canvas.palette.background());
    canvas.frame(card, canvas.pen(Ink::Accent));
    let inside = card.grown(-2, -1);
    canvas.centred_paragraph(inside, lead, canvas.pen(Ink::Text).bold());
    canvas.centred_paragraph(inside.below(rows[0]), text, canvas.pen(Ink::Text));
    let close = format!(" {} ", say!(context, "tui-got-it"));
    canvas.write_centred(card.row(height - 1), &close, canvas.pen(Ink::Accent).bold());
    card
}
