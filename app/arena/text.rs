//! The standings as tables of text.

use comfy_table::CellAlignment;
use ihroteka::engine::text::{excerpt, printable};
use ihroteka::{Variant, msg, say};

use super::standings::{DRAW_MARGIN_DIVISOR, HeadToHead, Mean, Row, Standings};
use crate::console::layout::table;
use crate::console::{BOLD, Console};

type Column<'a> = (String, Box<dyn Fn(usize, &Row) -> String + 'a>);

pub fn as_text(
    standings: &Standings,
    variant: &Variant,
    cheats: &[bool],
    seed: u64,
    console: &Console,
) -> String {
    let rows = &standings.rows;
    let title = say!(console, "cli-arena-title", game = variant.entry().name(), seed = seed);
    let best_first = order(rows, |row| {
        let mean = |mean: &Mean| mean.value().unwrap_or_default();
        ((2 * row.won + row.drawn) as f64, mean(&row.score), -mean(&row.moves))
    });
    let mut parts = vec![section(&title, rows, &best_first, &results(rows, console), console)];
    let scored = rows.iter().any(|row| row.margin.value().is_some());
    if standings.capabilities.two_players && (scored || rows.len() > 2) {
        let title = say!(console, if scored { "cli-arena-cross" } else { "cli-arena-cross-wins" });
        parts.push(section(&title, rows, &best_first, &cross_table(&best_first, scored), console));
    }
    if scored {
        let place = || say!(console, "cli-arena-place");
        let by_margin: [Column; 2] = [
            (place(), Box::new(|_, row| standings.rank(row, |it| it.margin.sum).to_string())),
            (say!(console, "cli-arena-margin"), Box::new(|_, row| format!("{:+}", row.margin.sum))),
        ];
        let title = say!(console, "cli-arena-by-margin");
        parts.push(section(&title, rows, &order(rows, |it| it.margin.sum), &by_margin, console));
        let by_points: [Column; 2] = [
            (place(), Box::new(|_, row| standings.rank(row, |it| it.points).to_string())),
            (say!(console, "cli-arena-points"), Box::new(|_, row| row.points.to_string())),
        ];
        let drawn = standings.capabilities.rounds.unwrap_or(0) / DRAW_MARGIN_DIVISOR;
        let title = say!(console, "cli-arena-by-points", drawn = drawn);
        parts.push(section(&title, rows, &order(rows, |it| it.points), &by_points, console));
    }
    let mut notes = vec![msg!("cli-arena-errors")];
    let cheaters = rows.iter().zip(cheats).filter(|(_, cheats)| **cheats);
    notes.extend(cheaters.map(|(row, _)| msg!("cli-arena-cheat", player = &*row.name)));
    // Wins by seat are meaningless if a cheat always moves second, or if both move at once.
    if standings.capabilities.two_players
        && standings.capabilities.rounds.is_none()
        && !cheats.contains(&true)
    {
        let matches: u64 = rows.iter().map(|row| row.started.0).sum();
        let [first, second] =
            standings.won_by_seat.map(|won| format!("{:.1}", 100.0 * won as f64 / matches as f64));
        notes.push(msg!("cli-arena-seats", first = first, second = second));
    }
    parts.push(notes.iter().map(|note| console.say(note) + "\n").collect());
    parts.join("\n")
}

/// The players' numbers, with the highest key first.
fn order<K: PartialOrd>(rows: &[Row], key: impl Fn(&Row) -> K) -> Vec<usize> {
    let mut order: Vec<_> = (0..rows.len()).collect();
    order.sort_by_key(|index| rows.iter().filter(|other| key(other) > key(&rows[*index])).count());
    order
}

/// The columns of the main table, without those that would be empty.
fn results(rows: &[Row], console: &Console) -> Vec<Column<'static>> {
    type Cell = fn(&Row) -> String;
    let any = |count: fn(&Row) -> u64| rows.iter().any(|row| count(row) > 0);
    let decided = any(|row| row.won + row.drawn + row.lost);
    let columns: [(&str, bool, Cell); 9] = [
        ("played", true, |row| row.played.to_string()),
        ("won", decided, |row| row.won.to_string()),
        ("drawn", any(|row| row.drawn), |row| row.drawn.to_string()),
        ("lost", decided, |row| row.lost.to_string()),
        ("share", decided, |row| with_error(&row.wins, 100.0, "")),
        ("moves", true, |row| with_error(&row.moves, 1.0, "")),
        ("score", rows[0].score.value().is_some(), |row| with_error(&row.score, 1.0, "")),
        ("capped", any(|row| row.capped), |row| row.capped.to_string()),
        ("forfeits", any(|row| row.forfeits), |row| row.forfeits.to_string()),
    ];
    let shown = columns.into_iter().filter(|(_, shown, _)| *shown);
    shown
        .map(|(id, _, cell)| -> Column {
            (say!(console, format!("cli-arena-{id}")), Box::new(move |_, row| cell(row)))
        })
        .collect()
}

fn cross_table(order: &[usize], scored: bool) -> Vec<Column<'static>> {
    let column = |&other: &usize| -> Column {
        let cell = move |index, row: &Row| match row.against[other] {
            _ if index == other => "·".to_owned(),
            HeadToHead { margin, .. } if scored => with_error(&margin, 1.0, "+"),
            HeadToHead { won, drawn, lost, .. } => format!("{won}–{drawn}–{lost}"),
        };
        (format!("#{}", other + 1), Box::new(cell))
    };
    order.iter().map(column).collect()
}

fn with_error(mean: &Mean, scale: f64, plus: &str) -> String {
    let value = scale * mean.value().unwrap_or_default();
    let error = mean.error().map(|error| format!(" ± {:.1}", scale * error));
    format!("{}{value:.1}{}", if value > 0.0 { plus } else { "" }, error.unwrap_or_default())
}

fn section(
    title: &str,
    rows: &[Row],
    order: &[usize],
    columns: &[Column],
    console: &Console,
) -> String {
    let heads = columns.iter().map(|(head, _)| head.clone());
    let mut lines =
        vec![[say!(console, "cli-arena-player")].into_iter().chain(heads).collect::<Vec<_>>()];
    for &index in order {
        let name = format!("#{} {}", index + 1, printable(&excerpt(&rows[index].name)));
        let cells = columns.iter().map(|(_, cell)| cell(index, &rows[index]));
        lines.push([name].into_iter().chain(cells).collect());
    }
    format!("{BOLD}{title}{BOLD:#}\n{}", table(lines, 0, CellAlignment::Right))
}
