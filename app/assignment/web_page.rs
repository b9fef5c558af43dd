//! A statement as one page, to hand to students. DOMjudge shows it too.

use ihroteka::{Translator, say};
use maud::{Markup, html};

use super::statement::{Paragraph, Statement, pieces};
use crate::app::console::html::{figure, page};

fn text(paragraphs: &[Paragraph]) -> Markup {
    html! {
        @for paragraph in paragraphs { p {
            @for (is_code, piece) in pieces(paragraph) {
                @if is_code { code { (piece) } } @else { (piece) }
            }
        } }
    }
}

/// Each sample is an input and an output.
pub fn web_page(
    statement: &Statement,
    samples: &[(&str, &str)],
    translator: &Translator,
) -> String {
    let body = html! {
        (text(&statement.story))
        @if let Some((svg, caption)) = &statement.picture { (figure(svg, caption)) }
        @for (heading, section) in &statement.sections { h2 { (heading) } (text(section)) }
        @for (number, (input, output)) in (1_u32..).zip(samples) {
            h2 { (say!(translator, "class-sample", number = number)) }
            div.columns {
                div { h3 { (say!(translator, "class-input")) } pre { (input) } }
                div { h3 { (say!(translator, "class-output")) } pre { (output) } }
            }
        }
    };
    page(&statement.title, translator, &body)
}
