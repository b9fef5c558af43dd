//! The standings in the order of their ratings, with the columns and notes that every output has.

use ihroteka::engine::text::excerpt;
use ihroteka::{Message, Variant, msg, say};

use super::limits::{Cap, Limits};
use super::rating::{Rating, ratings};
use super::standings::{HeadToHead, Mean, Row, Standings};
use crate::app::console::Console;
use crate::app::console::spreadsheet::{Cell, csv};

/// A column's heading, and what it shows for the player of an index.
pub type Column<'a> = (String, Box<dyn Fn(usize) -> String + 'a>);

pub struct Ranking<'a> {
    pub standings: &'a Standings,
    pub variant: &'a Variant,
    pub seed: u64,
    limits: Limits,
    /// By player. A lone player has none.
    pub ratings: Vec<Rating>,
    /// The players' indices, the best first.
    pub order: Vec<usize>,
}

impl<'a> Ranking<'a> {
    pub fn new(standings: &'a Standings, variant: &'a Variant, seed: u64, limits: Limits) -> Self {
        let count = standings.rows.len();
        let ratings =
            if count > 1 { ratings(&standings.comparisons.evidence()) } else { Vec::new() };
        let mut ranking = Self { standings, variant, seed, limits, ratings, order: Vec::new() };
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by_key(|player| ranking.place(*player));
        ranking.order = order;
        ranking
    }

    /// From 1. Equal ratings share a place.
    pub fn place(&self, player: usize) -> usize {
        1 + self.ratings.iter().filter(|other| other.value > self.ratings[player].value).count()
    }

    pub fn row(&self, player: usize) -> &'a Row {
        &self.standings.rows[player]
    }

    pub fn title(&self) -> Message {
        let (game, played) = (self.variant.entry().name(), self.row(0).played);
        msg!("cli-arena-title", game = game, seed = self.seed, played = played)
    }

    pub fn has_margins(&self) -> bool {
        self.standings.rows.iter().any(|row| row.margin.value().is_some())
    }

    /// The columns after the player's name, without those that would be empty.
    pub fn columns(&self, console: &Console) -> Vec<Column<'_>> {
        type Shown = fn(&Ranking, usize) -> String;
        let any = |count: fn(&Row) -> u64| self.standings.rows.iter().any(|row| count(row) > 0);
        let (is_rated, decided) =
            (!self.ratings.is_empty(), any(|row| row.won + row.drawn + row.lost));
        let columns: [(&str, bool, Shown); 9] = [
            ("rating", is_rated, |all, it| all.ratings[it].value.to_string()),
            ("interval", is_rated, |all, it| {
                format!("{}–{}", all.ratings[it].low, all.ratings[it].high)
            }),
            ("won", decided, |all, it| all.row(it).won.to_string()),
            ("drawn", any(|row| row.drawn), |all, it| all.row(it).drawn.to_string()),
            ("lost", decided, |all, it| all.row(it).lost.to_string()),
            ("moves", !self.standings.capabilities.two_players, |all, it| {
                with_error(&all.row(it).moves, "")
            }),
            ("score", self.row(0).score.value().is_some(), |all, it| {
                with_error(&all.row(it).score, "")
            }),
            ("capped", any(Row::capped), |all, it| all.row(it).capped().to_string()),
            ("forfeits", any(|row| row.forfeits), |all, it| all.row(it).forfeits.to_string()),
        ];
        let column = |(id, _, shown): (&str, bool, Shown)| -> Column {
            (say!(console, format!("cli-arena-{id}")), Box::new(move |player| shown(self, player)))
        };
        columns.into_iter().filter(|(_, is_shown, _)| *is_shown).map(column).collect()
    }

    /// A title, and a column for each opponent in the ranking's order.
    pub fn cross_table(&self) -> Option<(Message, Vec<Column<'_>>)> {
        let has_margins = self.has_margins();
        let column = |(number, &other): (usize, &usize)| -> Column {
            let cell = move |player| match self.row(player).against[other] {
                _ if player == other => "·".to_owned(),
                HeadToHead { margin, .. } if has_margins => with_error(&margin, "+"),
                HeadToHead { won, drawn, lost, .. } => format!("{won}–{drawn}–{lost}"),
            };
            (format!("#{}", number + 1), Box::new(cell))
        };
        let title = msg!(if has_margins { "cli-arena-cross" } else { "cli-arena-cross-wins" });
        let is_telling =
            self.standings.capabilities.two_players && (has_margins || self.order.len() > 2);
        is_telling.then(|| (title, self.order.iter().enumerate().map(column).collect()))
    }

    pub fn notes(&self) -> Vec<Message> {
        let Standings { rows, capabilities, won_by_seat, comparisons } = self.standings;
        let mut notes = Vec::new();
        notes.extend((!self.ratings.is_empty()).then(|| msg!("cli-arena-ratings")));
        if !capabilities.two_players || self.has_margins() {
            notes.push(msg!("cli-arena-errors"));
        }
        if let Some((pair, distinct, played)) = comparisons.most_repeated() {
            let [first, second] = pair.map(|player| excerpt(&rows[player].name));
            let remedy = msg!(if capabilities.two_players {
                "cli-arena-vary-openings"
            } else {
                "cli-arena-vary-deals"
            });
            notes.push(msg!(
                "cli-arena-repeats",
                first = first,
                second = second,
                distinct = distinct,
                played = played,
                remedy = remedy
            ));
        }
        notes.extend(Cap::ALL.into_iter().filter_map(|cap| self.note_on(cap)));
        let cheaters = rows.iter().filter(|row| row.cheats);
        notes.extend(cheaters.map(|row| msg!("cli-arena-cheat", player = &*row.name)));
        notes.dedup();
        // Wins by seat are meaningless if a cheat always moves second, or if both move at once.
        if capabilities.two_players
            && capabilities.rounds.is_none()
            && !rows.iter().any(|row| row.cheats)
        {
            let matches: u64 = rows.iter().map(|row| row.started.0).sum();
            let [first, second] =
                won_by_seat.map(|won| format!("{:.1}", 100.0 * won as f64 / matches as f64));
            notes.push(msg!("cli-arena-seats", first = first, second = second));
        }
        notes
    }

    fn note_on(&self, cap: Cap) -> Option<Message> {
        let sides: u64 = self.standings.rows.iter().map(|row| row.caps[cap as usize]).sum();
        let count = sides / (1 + u64::from(self.standings.capabilities.two_players));
        (count > 0).then(|| match cap {
            Cap::Moves => msg!("cli-arena-cap-moves", count = count, most = self.limits.moves),
            Cap::Ticks => msg!("cli-arena-cap-ticks", count = count, most = self.limits.ticks),
            Cap::GaveUp => msg!("cli-arena-gave-up", count = count),
        })
    }

    /// Each player that has a record of a lost match, with the command that shows it. A forfeit is
    /// explained only by its log, so that is given instead.
    pub fn losses(&self) -> impl Iterator<Item = (&'a str, String)> {
        let command = if self.standings.capabilities.reviewable { "review" } else { "replay" };
        self.order.iter().map(|player| self.row(*player)).filter_map(move |row| {
            let file = row.lost_record.as_ref()?.to_string_lossy();
            let review = || format!("ihroteka {command} {}", shell_words::quote(&file));
            Some((
                &*row.name,
                row.forfeit_log.as_ref().map_or_else(review, |log| log.to_string_lossy().into()),
            ))
        })
    }

    pub fn as_spreadsheet(&self, console: &Console) -> Vec<u8> {
        let heads = "place player rating low high played won drawn lost capped forfeits".split(' ');
        let mut rows =
            vec![heads.map(|id| Cell::Text(say!(console, format!("cli-arena-{id}")))).collect()];
        for &player in &self.order {
            let (row, rating) = (self.row(player), self.ratings.get(player));
            let rated =
                |part: fn(&Rating) -> i64| rating.map_or(Cell::Empty, |it| Cell::Number(part(it)));
            let mut cells =
                vec![Cell::Number(self.place(player) as i64), Cell::Text(row.name.clone())];
            cells.extend([rated(|it| it.value), rated(|it| it.low), rated(|it| it.high)]);
            let counts = [row.played, row.won, row.drawn, row.lost, row.capped(), row.forfeits];
            cells.extend(counts.map(|count| Cell::Number(count as i64)));
            rows.push(cells);
        }
        csv(&rows, console.language())
    }
}

/// Matches that are all alike have no spread to tell.
fn with_error(mean: &Mean, plus: &str) -> String {
    let value = mean.value().unwrap_or_default();
    let error = mean.error().filter(|error| *error > 0.0).map(|error| format!(" ± {error:.1}"));
    format!("{}{value:.1}{}", if value > 0.0 { plus } else { "" }, error.unwrap_or_default())
}
