//! The standings as JSON, one line for each player.

use serde::Serialize;

use super::ranking::Ranking;
use super::standings::Row;
use crate::app::console::{Console, json_line};

#[derive(Serialize)]
struct Line<'a> {
    player: &'a str,
    rank: usize,
    rating: Option<i64>,
    rating_low: Option<i64>,
    rating_high: Option<i64>,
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
    caps: Caps,
    forfeits: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_record: Option<String>,
    seed: u64,
    #[serde(flatten)]
    two_player: Option<TwoPlayerFields<'a>>,
}

#[derive(Serialize)]
struct Caps {
    moves: u64,
    ticks: u64,
    gave_up: u64,
}

#[derive(Serialize)]
struct TwoPlayerFields<'a> {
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

pub fn as_json(ranking: &Ranking, console: &Console) -> String {
    let (standings, seed) = (ranking.standings, ranking.seed);
    let line = |(index, row): (usize, &Row)| {
        let others = standings.rows.iter().zip(&row.against).enumerate();
        let against = others.filter(|it| it.0 != index).map(|(_, (other, head_to_head))| Against {
            player: &other.name,
            won: head_to_head.won,
            drawn: head_to_head.drawn,
            lost: head_to_head.lost,
            mean_margin: head_to_head.margin.value(),
            se_margin: head_to_head.margin.error(),
        });
        let scored = row.margin.value().is_some();
        let ([moves, ticks, gave_up], rating) = (row.caps, ranking.ratings.get(index));
        json_line(&Line {
            player: &row.name,
            rank: ranking.place(index),
            rating: rating.map(|it| it.value),
            rating_low: rating.map(|it| it.low),
            rating_high: rating.map(|it| it.high),
            played: row.played,
            won: row.won,
            drawn: row.drawn,
            lost: row.lost,
            mean_moves: row.moves.value(),
            mean_score: row.score.value(),
            se_won: row.wins.error(),
            se_moves: row.moves.error(),
            se_score: row.score.error(),
            capped: row.capped(),
            caps: Caps { moves, ticks, gave_up },
            lost_record: row.lost_record.as_ref().map(|file| file.to_string_lossy().into()),
            forfeits: row.forfeits,
            why: row.first_forfeit.as_ref().map(|why| console.say(why)),
            seed,
            two_player: standings.capabilities.two_players.then(|| TwoPlayerFields {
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
