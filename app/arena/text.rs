//! The ranking as tables of text.

use comfy_table::CellAlignment;
use ihroteka::engine::text::{excerpt, printable};
use ihroteka::{Message, msg, say};

use super::ranking::{Column, Ranking};
use super::standings::DRAW_MARGIN_DIVISOR;
use crate::app::console::layout::{table, wrap};
use crate::app::console::{BOLD, Console};

const WIDTH: usize = 80;
/// A cross table of more players is too wide for a terminal.
const MAX_CROSSED: usize = 8;

pub fn as_text(ranking: &Ranking, console: &Console) -> String {
    let section = |title: &Message, columns: &[Column]| {
        let heads = columns.iter().map(|(head, _)| head.clone());
        let mut lines =
            vec![[say!(console, "cli-arena-player")].into_iter().chain(heads).collect()];
        for (number, &player) in (1..).zip(&ranking.order) {
            let name = format!("#{number} {}", printable(&excerpt(&ranking.row(player).name)));
            lines.push(
                [name].into_iter().chain(columns.iter().map(|(_, cell)| cell(player))).collect(),
            );
        }
        format!("{BOLD}{}{BOLD:#}\n{}", console.say(title), table(lines, 0, CellAlignment::Right))
    };
    let mut parts = vec![section(&ranking.title(), &ranking.columns(console))];
    let crossed = ranking.cross_table().filter(|_| ranking.order.len() <= MAX_CROSSED);
    parts.extend(crossed.map(|(title, columns)| section(&title, &columns)));
    if let Some(rounds) = ranking.standings.capabilities.rounds {
        let columns: [Column; 2] = [
            (
                say!(console, "cli-arena-margin"),
                Box::new(|it| format!("{:+}", ranking.row(it).margin.sum)),
            ),
            (say!(console, "cli-arena-points"), Box::new(|it| ranking.row(it).points.to_string())),
        ];
        parts.push(section(
            &msg!("cli-arena-contest", drawn = rounds / DRAW_MARGIN_DIVISOR),
            &columns,
        ));
    }
    let losses = ranking
        .losses()
        .map(|(name, command)| vec![printable(&excerpt(name)), printable(&command)]);
    if let losses @ [_, ..] = &losses.collect::<Vec<_>>()[..] {
        let title = say!(console, "cli-arena-losses");
        parts.push(format!(
            "{BOLD}{title}{BOLD:#}\n{}",
            table(losses.into(), 0, CellAlignment::Left)
        ));
    }
    let notes =
        ranking.notes().into_iter().flat_map(|note| wrap(&console.say(&note), WIDTH, false));
    parts.push(notes.map(|line| line + "\n").collect());
    parts.join("\n")
}
