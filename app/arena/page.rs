//! The ranking as a page to publish.

use ihroteka::engine::text::printable;
use ihroteka::say;
use maud::{Markup, html};

use super::ranking::{Column, Ranking};
use crate::app::console::Console;
use crate::app::console::html::page;

/// A rating as a dot on the line of its interval, on a scale that all the players share.
fn interval(ranking: &Ranking, player: usize) -> Markup {
    let lowest = ranking.ratings.iter().map(|it| it.low).min().unwrap_or(0);
    let highest = ranking.ratings.iter().map(|it| it.high).max().unwrap_or(0);
    let at = |value: i64| {
        format!("{:.1}%", 100.0 * (value - lowest) as f64 / (highest - lowest).max(1) as f64)
    };
    html! {
        @if let Some(rating) = ranking.ratings.get(player) {
            svg aria-hidden="true" {
                line x1=(at(rating.low)) x2=(at(rating.high)) y1="50%" y2="50%"
                    stroke="#9db8dc" stroke-width="6" stroke-linecap="round" {}
                circle cx=(at(rating.value)) cy="50%" r="5" fill="#1c5aa6" {}
            }
        }
    }
}

fn table(ranking: &Ranking, columns: &[Column], has_bars: bool, console: &Console) -> Markup {
    html! {
        div.scrolls { table {
            thead { tr {
                th {} th { (say!(console, "cli-arena-player")) }
                @for (head, _) in columns { th.number { (head) } }
            } }
            tbody { @for (number, player) in (1..).zip(&ranking.order) { tr {
                td.number { "#" (number) }
                th scope="row" { (printable(&ranking.row(*player).name)) }
                @for (_, cell) in columns { td.number { (cell(*player)) } }
                @if has_bars { td.interval { (interval(ranking, *player)) } }
            } } }
        } }
    }
}

pub fn as_page(ranking: &Ranking, console: &Console) -> String {
    let body = html! {
        p.quiet { (console.say(&ranking.title())) }
        (table(ranking, &ranking.columns(console), true, console))
        @for note in ranking.notes() { p.quiet { (console.say(&note)) } }
        @if let Some((title, columns)) = ranking.cross_table() {
            h2 { (console.say(&title)) }
            (table(ranking, &columns, false, console))
        }
        @if ranking.losses().next().is_some() {
            h2 { (say!(console, "cli-arena-losses")) }
            ul { @for (name, command) in ranking.losses() { li { (printable(name)) ": " code { (command) } } } }
        }
    };
    page(&console.say(&ranking.variant.entry().name()), &console.translator, &body)
}
