//! The standings, for people and for scripts.

use ihroteka::engine::text::{excerpt, printable};
use ihroteka::{Variant, msg, say};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::standings::{Mean, Meeting, ROUNDS_TO_A_DRAWN_MARGIN, Row, Standings};
use crate::cli::console::{BOLD, Console, json_line};

#[derive(Serialize)]
struct Line<'a> {
    player: &'a str,
    played: u64,
    won: u64,
    drawn: u64,
    lost: u64,
    mean_moves: Option<f64>,
    mean_score: Option<f64>,
    se_won: Option<f64>,
    se_moves: Option<f64>,
    se_score: Option<f64>,
    capped: u64,
    forfeits: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    seed: u64,
    #[serde(flatten)]
    duel: Option<Duel<'a>>,
}

#[derive(Serialize)]
struct Duel<'a> {
    played_first: u64,
    won_first: u64,
    points: u64,
    points_rank: usize,
    margin: Option<i64>,
    margin_rank: Option<usize>,
    against: Vec<Against<'a>>,
}

#[derive(Serialize)]
struct Against<'a> {
    player: &'a str,
    won: u64,
    drawn: u64,
    lost: u64,
    mean_margin: Option<f64>,
    se_margin: Option<f64>,
}

pub fn as_json(standings: &Standings, seed: u64, console: &Console) -> String {
    let line = |(index, row): (usize, &Row)| {
        let others = standings.rows.iter().zip(&row.against).enumerate();
        let against = others.filter(|it| it.0 != index).map(|(_, (other, meeting))| Against {
            player: &other.name,
            won: meeting.won,
            drawn: meeting.drawn,
            lost: meeting.lost,
            mean_margin: meeting.margin.value(),
            se_margin: meeting.margin.error(),
        });
        let scored = row.margin.value().is_some();
        json_line(&Line {
            player: &row.name,
            played: row.played,
            won: row.won,
            drawn: row.drawn,
            lost: row.lost,
            mean_moves: row.moves.value(),
            mean_score: row.score.value(),
            se_won: row.wins.error(),
            se_moves: row.moves.error(),
            se_score: row.score.error(),
            capped: row.capped,
            forfeits: row.forfeits,
            why: row.first_forfeit.as_ref().map(|why| console.say(why)),
            seed,
            duel: standings.capabilities.two_players.then(|| Duel {
                played_first: row.started.0,
                won_first: row.started.1,
                points: row.points,
                points_rank: standings.rank(row, |it| it.points),
                margin: scored.then_some(row.margin.sum as i64),
                margin_rank: scored.then(|| standings.rank(row, |it| it.margin.sum)),
                against: against.collect(),
            }),
        })
    };
    standings.rows.iter().enumerate().map(line).collect()
}

type Column<'a> = (String, Box<dyn Fn(usize, &Row) -> String + 'a>);

pub fn in_words(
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
        parts.push(section(&title, rows, &best_first, &cross(&best_first, scored), console));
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
        let drawn = standings.capabilities.rounds.unwrap_or(0) / ROUNDS_TO_A_DRAWN_MARGIN;
        let title = say!(console, "cli-arena-by-points", drawn = drawn);
        parts.push(section(&title, rows, &order(rows, |it| it.points), &by_points, console));
    }
    let mut notes = vec![msg!("cli-arena-errors")];
    let cheaters = rows.iter().zip(cheats).filter(|(_, cheats)| **cheats);
    notes.extend(cheaters.map(|(row, _)| msg!("cli-arena-cheat", player = &*row.name)));
    // Seats say nothing where a cheat always has the second, or in rounds that both play at once.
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

/// The columns that have something to say about these players.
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

fn cross(order: &[usize], scored: bool) -> Vec<Column<'static>> {
    let column = |&other: &usize| -> Column {
        let cell = move |index, row: &Row| match row.against[other] {
            _ if index == other => "·".to_owned(),
            Meeting { margin, .. } if scored => with_error(&margin, 1.0, "+"),
            Meeting { won, drawn, lost, .. } => format!("{won}–{drawn}–{lost}"),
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
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..=columns.len()).map(width).collect();
    let mut text = format!("{BOLD}{title}{BOLD:#}\n");
    for line in &lines {
        for (column, cell) in line.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            text.extend(if column == 0 { [cell, "", &padding] } else { ["  ", &padding, cell] });
        }
        text.push('\n');
    }
    text
}
